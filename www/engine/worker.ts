// The browser's engine worker. Its first message gives the addresses of the engine's files.
import { type EngineAddresses, engineFiles } from '../browser/engine-files.ts';
import type { Job, ToWorker } from './protocol.ts';
import { createPump, WORKER_SLICE_MS } from './pump.ts';

let setJob: ((job: Job | null) => void) | undefined;

self.onmessage = ({ data }: MessageEvent<ToWorker | EngineAddresses>): void => {
  if ('job' in data) setJob?.(data.job);
  else setJob = createPump(engineFiles(data), WORKER_SLICE_MS, (message) => postMessage(message));
};
