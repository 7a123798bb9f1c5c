// The engine, in the one worker that WeChat allows. It has no `wx`, only this global.
import type { FromWorker, ToWorker } from '../engine/protocol.ts';
import { createPump, WORKER_SLICE_MS } from '../engine/pump.ts';
import { ENGINE_FILES } from './engine-files.ts';

declare const worker: {
  onMessage(listener: (message: ToWorker) => void): void;
  postMessage(message: FromWorker): void;
};

const setJob = createPump(ENGINE_FILES, WORKER_SLICE_MS, (message) => worker.postMessage(message));
worker.onMessage(({ job }) => setJob(job));
