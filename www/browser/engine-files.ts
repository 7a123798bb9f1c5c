// Fetches the engine, on the page or in its worker.
import type { EngineFiles } from '../engine/protocol.ts';
import { compile } from './compile.ts';

/** Less than the silence after which a worker is given up. */
const STALL_MS = 8000;

/** Text, so that the page can send them to its worker. */
export interface EngineAddresses {
  wasm: string;
  weights: string;
}

async function download(address: string, progress: (bytes: number) => void): Promise<Uint8Array> {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(address, { signal: stalled.signal });
    const reader = response.ok && response.body?.getReader();
    if (!reader) throw new Error(`HTTP ${response.status}`);
    let bytes = new Uint8Array();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const longer = new Uint8Array(bytes.length + part.value.length);
      longer.set(bytes);
      longer.set(part.value, bytes.length);
      bytes = longer;
      clearTimeout(timer);
      timer = watch();
      progress(bytes.length);
    }
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

export function engineFiles({ wasm, weights }: EngineAddresses): EngineFiles {
  return {
    instantiate: async (imports) => WebAssembly.instantiate(await compile(new URL(wasm)), imports),
    weights: (progress) => download(weights, progress),
  };
}
