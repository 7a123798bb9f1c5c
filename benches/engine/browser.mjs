// The SIMD engine in Chromium, which is how players run it. Node's compiler may be years older.
import { ROOT } from '../../scripts/paths.mjs';
import { serve } from '../../scripts/server.mjs';
import { launchBrowser } from '../../scripts/setup/browser.mjs';

/**
 * Runs in the page.
 * @param {{ requests: string[], depth: number }} bench
 */
async function search({ requests, depth }) {
  /** @param {string} name */
  const download = async (name) => (await fetch(`dist/web/${name}`)).arrayBuffer();
  /** @type {typeof import('#glue/engine')} */
  const { createGlue } = await import(`${origin}/build/wasm/engine/glue.js`);
  const glue = createGlue();
  const { instance } = await WebAssembly.instantiate(
    await download('engine-simd.wasm'),
    glue.imports,
  );
  const engine = new (glue.attach(instance).Engine)();
  engine.loadNetwork(new Uint8Array(await download('network.bin')));
  const start = performance.now();
  let signature = 0;
  for (const request of requests) {
    engine.start(request);
    let reply = null;
    while (!reply || (!reply.finished && reply.depth < depth))
      reply = JSON.parse(engine.step(200) || 'null');
    signature += reply.nodes;
  }
  return { signature, speed: (1000 * signature) / (performance.now() - start) };
}

export async function openInBrowser() {
  const site = await serve({ root: ROOT, pages: { 'bench.html': '<!doctype html>' } });
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await page.goto(`${site.url}bench.html`);
  return {
    /** @param {Parameters<typeof search>[0]} bench */
    run: (bench) => page.evaluate(search, bench),
    close: () => Promise.all([browser.close(), site.close()]),
  };
}
