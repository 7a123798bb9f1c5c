import { connectEngine, type StartWorker } from '../engine/client.ts';
import type { EngineLink, EngineListener, FromWorker } from '../engine/protocol.ts';
import { ENGINE_FILES } from './engine-files.ts';

const startWorker: StartWorker = (receive) => {
  const worker = wx.createWorker('workers/engine.js');
  // The typings wrap each message in `{ message }`; the guide's examples do not.
  worker.onMessage((result) => receive((result.message ?? result) as FromWorker));
  worker.onError?.(() => receive({ failure: 'the worker failed' }));
  worker.onProcessKilled?.(() => receive({ failure: 'the system stopped the worker' }));
  return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
};

export function startEngine(listener: EngineListener): EngineLink {
  return connectEngine(startWorker, ENGINE_FILES, listener);
}
