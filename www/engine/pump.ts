// Runs the engine in slices, so that a new request or a cancellation can get in between them.
import { createGlue, type Engine } from '#glue/engine';
import type { FromWorker, Job } from './protocol.ts';

export type Instantiate = (imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>;

export const WORKER_SLICE_MS = 200;
export const MAIN_THREAD_SLICE_MS = 10;

/** Returns the function that sets the current job. */
export function createPump(
  instantiate: Instantiate,
  sliceMs: number,
  send: (message: FromWorker) => void,
): (job: Job | null) => void {
  const glue = createGlue();
  let engine: Engine | undefined;
  let job: Job | null = null;
  let started: Job | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const fail = (error: unknown): void => send({ failure: String(error) });
  const schedule = (): void => {
    clearTimeout(timer);
    if (job) timer = setTimeout(slice, 0);
  };
  function slice(): void {
    if (!engine || !job) return;
    try {
      if (started !== job) engine.start(job.request);
      started = job;
      const answer = { ticket: job.ticket, reply: engine.step(sliceMs), done: engine.finished() };
      if (answer.done) job = null;
      schedule();
      send(answer);
    } catch (error) {
      fail(error);
    }
  }

  instantiate(glue.imports)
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
