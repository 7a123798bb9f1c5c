import { Failure, say } from '../process.mjs';
import { buildWasm, MODULES } from './wasm.mjs';
import { buildWeb } from './web.mjs';

/**
 * Builds dist/web. `only` limits which wasm modules are compiled afresh.
 * @param {{ dev?: boolean, only?: string[] }} [options]
 */
export async function buildSite({ dev = false, only = [] } = {}) {
  const names = MODULES.map(({ name }) => name);
  const unknown = only.find((name) => !names.includes(name));
  if (unknown) throw new Failure(`No module is called "${unknown}". Choose from: ${names}.`);
  for (const module of MODULES) {
    if (only.length === 0 || only.includes(module.name)) await buildWasm(module, dev);
  }
  await buildWeb(dev);
  say('Built dist/web');
}

/** Builds everything that is shipped. */
export async function buildRelease() {
  await buildSite();
}
