import type { Exports as Full } from '#glue/full';
import { createGlue, type Exports as Lite } from '#glue/lite';
import { ASSETS } from './assets.ts';
import { compile } from './compile.ts';

export async function loadLite(): Promise<Lite> {
  const glue = createGlue();
  return glue.attach(await WebAssembly.instantiate(await compile(ASSETS.lite()), glue.imports));
}

export async function loadFull(): Promise<Full> {
  const [script, module] = await Promise.all([import('#glue/full'), compile(ASSETS.full())]);
  const glue = script.createGlue();
  return glue.attach(await WebAssembly.instantiate(module, glue.imports));
}
