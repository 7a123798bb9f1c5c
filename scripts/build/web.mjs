import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, WEB } from '../paths.mjs';
import { isFile } from '../process.mjs';
import { bundle } from './bundle.mjs';
import { write } from './files.mjs';
import { buildPacks } from './packs.mjs';
import { MODULES, wasmPath } from './wasm.mjs';

/** @param {string[]} paths */
const landed = (paths) => paths.filter((path) => isFile(join(ROOT, path)));

/**
 * Assembles dist/web, a flat folder in which every file is found relative to the scripts.
 * @param {boolean} dev
 */
export async function buildWeb(dev) {
  rmSync(WEB, { recursive: true, force: true });
  for (const [name, sheet] of Object.entries(buildPacks())) write(join(WEB, `${name}.svg`), sheet);
  for (const { name } of MODULES) {
    if (isFile(wasmPath(name))) copyFileSync(wasmPath(name), join(WEB, `${name}.wasm`));
  }
  await bundle(dev, {
    entryPoints: landed(['www/linkfive.ts', 'www/site.ts']),
    outdir: WEB,
    format: 'esm',
    splitting: true,
  });
  await bundle(dev, { entryPoints: landed(['www/engine/worker.ts']), outdir: WEB, format: 'iife' });
  for (const page of landed(['index.html'])) {
    write(join(WEB, page), readFileSync(join(ROOT, page), 'utf8').replaceAll('dist/web/', ''));
  }
}
