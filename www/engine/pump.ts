// Runs the engine in slices, so that a new request or a cancellation can get in between them.
import { createGlue, type Engine } from '#glue/engine';
import type { EngineFiles, FromWorker, Job } from './protocol.ts';

export const WORKER_SLICE_MS = 200;
export const MAIN_THREAD_SLICE_MS = 10;
/** After the weights fail to load, the patterns play this long before another try holds up a move. */
const RETRY_MS = 60_000;

/** Returns the function that sets the current job. */
export function createPump(
  files: EngineFiles,
  sliceMs: number,
  send: (message: FromWorker) => void,
): (job: Job | null) => void {
  const glue = createGlue();
  let engine: Engine | undefined;
  let job: Job | null = null;
  let started: Job | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isDownloading = false;
  let weights: Uint8Array | null = null;
  let nextTry = 0;

  const fail = (error: unknown): void => send({ failure: String(error) });
  const schedule = (): void => {
    clearTimeout(timer);
    if (job) timer = setTimeout(slice, 0);
  };

  function reportDownload(bytes: number): void {
    if (!engine || !job || !engine.wantsNetwork(job.request)) return;
    const percent = Math.min(100, Math.floor((100 * bytes) / engine.networkBytes()));
    send({ ticket: job.ticket, reply: engine.loadingReply(percent), done: false });
  }

  /** Whether a request may start. If not, the weights are on their way, and will wake the pump. */
  function hasWeightsFor(ready: Engine, request: string): boolean {
    if (!ready.wantsNetwork(request) || Date.now() < nextTry) return true;
    if (weights) {
      if (ready.loadNetwork(weights) !== undefined) nextTry = Date.now() + RETRY_MS;
      weights = null;
      return true;
    }
    if (isDownloading) return false;
    isDownloading = true;
    reportDownload(0);
    files
      .weights(reportDownload)
      .catch(() => new Uint8Array())
      .then((bytes) => {
        [weights, isDownloading] = [bytes, false];
        schedule();
      });
    return false;
  }

  function slice(): void {
    if (!engine || !job) return;
    try {
      if (started !== job) {
        if (!hasWeightsFor(engine, job.request)) return;
        engine.start(job.request);
        started = job;
      }
      const answer = { ticket: job.ticket, reply: engine.step(sliceMs), done: engine.finished() };
      if (answer.done) job = null;
      schedule();
      send(answer);
    } catch (error) {
      fail(error);
    }
  }

  files
    .instantiate(glue.imports)
    .then((instance) => {
      engine = new (glue.attach(instance).Engine)();
      schedule();
    })
    .catch(fail);
  return (next) => {
    job = next;
    schedule();
  };
}
