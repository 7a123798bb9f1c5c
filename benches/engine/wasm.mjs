// The shipped engine modules, in Node. Run `npm run build` first.
import { readFileSync } from 'node:fs';
import { createGlue } from '#glue/engine';
import { wasmPath } from '../../scripts/build/wasm.mjs';
import { NETWORK } from '../../scripts/paths.mjs';

/** @typedef {{ finished: boolean, depth: number, nodes: number, error: string | null, lines: { moves: number[][] }[] }} Reply */

export const ENGINE_MODULES = ['engine-simd', 'engine'];
/** The browser worker's. */
const STEP_MS = 200;

/**
 * @param {string} name one of `ENGINE_MODULES`
 * @param {{ network: boolean }} options
 */
export async function loadEngine(name, { network }) {
  const glue = createGlue();
  const { instance } = await WebAssembly.instantiate(readFileSync(wasmPath(name)), glue.imports);
  const engine = new (glue.attach(instance).Engine)();
  const refusal = network ? engine.loadNetwork(readFileSync(NETWORK)) : undefined;
  if (refusal) throw new Error(refusal);
  return {
    /**
     * The last reply to an encoded request, or the first that is `enough`.
     * @param {string} request
     * @param {(reply: Reply) => boolean} [enough]
     * @returns {Reply}
     */
    ask(request, enough = () => false) {
      engine.start(request);
      for (;;) {
        const reply = JSON.parse(engine.step(STEP_MS) || 'null');
        if (reply?.error) throw new Error(reply.error);
        if (reply && (reply.finished || enough(reply))) return reply;
      }
    },
    memoryBytes: () =>
      /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer.byteLength,
  };
}
