// The browser's engine worker. Its first message gives the address of the wasm.
import { compile } from '../browser/compile.ts';
import type { Job, ToWorker } from './protocol.ts';
import { createPump, WORKER_SLICE_MS } from './pump.ts';

let setJob: ((job: Job | null) => void) | undefined;

self.onmessage = ({ data }: MessageEvent<ToWorker | { wasm: string }>): void => {
  if ('job' in data) setJob?.(data.job);
  else {
    setJob = createPump(
      async (imports) => WebAssembly.instantiate(await compile(new URL(data.wasm)), imports),
      WORKER_SLICE_MS,
      (message) => postMessage(message),
    );
  }
};
