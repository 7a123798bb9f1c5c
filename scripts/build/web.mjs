import { copyFileSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { NETWORK, ROOT, WEB } from '../paths.mjs';
import { isFile } from '../process.mjs';
import { bundle } from './bundle.mjs';
import { buildLanguages } from './lang.mjs';
import { writeLicenses } from './licenses.mjs';
import { buildPacks } from './packs.mjs';
import { writePage } from './page.mjs';
import { GAME_FOLDER, gameFiles, writePartLists } from './parts.mjs';
import { buildTypefaces } from './typeface.mjs';
import { MODULES, wasmPath } from './wasm.mjs';

/**
 * The chunks that a script loads before it runs.
 * @param {import('esbuild').Metafile['outputs']} outputs
 * @param {string} script
 * @returns {string[]}
 */
function staticImports(outputs, script) {
  const direct = (outputs[script]?.imports ?? []).filter(({ kind }) => kind === 'import-statement');
  return [...new Set(direct.flatMap(({ path }) => [path, ...staticImports(outputs, path)]))];
}

/**
 * esbuild makes a chunk of whatever two scripts share, and each chunk is a request before the first board. If every
 * script that loads later imports all of `mount.ts`, they share the same things, and those make one chunk.
 * @param {boolean} dev
 */
async function bundleScripts(dev) {
  /** @type {import('esbuild').BuildOptions} */
  const options = {
    entryPoints: ['www/linkfive.ts', 'www/site.ts'],
    outdir: WEB,
    format: 'esm',
    splitting: true,
  };
  const { outputs } = await bundle(dev, { ...options, write: false });
  const scripts = Object.values(outputs).flatMap(({ entryPoint }) => entryPoint ?? []);
  const paths = scripts.map((script) => realpathSync(join(ROOT, script)));
  const mount = JSON.stringify(join(ROOT, 'www', 'browser', 'mount.ts'));
  /** @type {import('esbuild').Plugin} */
  const sharing = {
    name: 'one-shared-chunk',
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (!paths.includes(path)) return undefined;
        return { contents: `${readFileSync(path, 'utf8')}\nimport ${mount};`, loader: 'ts' };
      });
    },
  };
  return bundle(dev, { ...options, plugins: [sharing] });
}

/**
 * Assembles dist/web, a flat folder in which every file is found relative to the scripts.
 * @param {boolean} dev
 */
export async function buildWeb(dev) {
  rmSync(WEB, { recursive: true, force: true });
  const packs = buildPacks(WEB);
  buildLanguages(WEB, packs);
  writePartLists();
  for (const { name } of gameFiles()) copyFileSync(join(GAME_FOLDER, name), join(WEB, name));
  for (const { name } of MODULES.filter(({ hasParts }) => !hasParts)) {
    if (isFile(wasmPath(name))) copyFileSync(wasmPath(name), join(WEB, `${name}.wasm`));
  }
  await buildTypefaces(WEB);
  copyFileSync(NETWORK, join(WEB, 'network.bin'));
  copyFileSync(join(ROOT, 'img', 'icon.svg'), join(WEB, 'icon.svg'));
  copyFileSync(join(ROOT, 'www', 'api.d.ts'), join(WEB, 'linkfive.d.ts'));

  await bundle(dev, { entryPoints: ['www/engine/worker.ts'], outdir: WEB, format: 'iife' });
  const { inputs, outputs } = await bundleScripts(dev);
  writeLicenses(WEB, Object.keys(inputs));
  const chunks = staticImports(outputs, 'dist/web/site.js').map((path) => basename(path));
  writePage(WEB, chunks);
}
