// The game's side of the engine: a worker if one runs, and short slices on this thread if not.
import type {
  EngineFiles,
  EngineLink,
  EngineListener,
  FromWorker,
  Job,
  ToWorker,
} from './protocol.ts';
import { createPump, MAIN_THREAD_SLICE_MS } from './pump.ts';

/** A worker reports after every slice, so one that has a job and is silent this long is dead. */
const SILENCE_MS = 10_000;

export interface EngineWorker {
  post(message: ToWorker): void;
  terminate(): void;
}

/** May throw. `receive` also takes the worker's errors, as failures. */
export type StartWorker = (receive: (message: FromWorker) => void) => EngineWorker;

export function connectEngine(
  startWorker: StartWorker,
  files: EngineFiles,
  listener: EngineListener,
): EngineLink {
  let job: Job | null = null;
  let worker: EngineWorker | null = null;
  let pump: ((job: Job | null) => void) | null = null;
  let watchdog: ReturnType<typeof setTimeout> | undefined;

  function watch(): void {
    clearTimeout(watchdog);
    if (worker && job) watchdog = setTimeout(fallBack, SILENCE_MS);
  }

  function setJob(next: Job | null): void {
    job = next && { ticket: next.ticket, request: next.request };
    worker?.post({ job });
    pump?.(job);
    watch();
  }

  function fallBack(): void {
    worker?.terminate();
    worker = null;
    pump = createPump(files, MAIN_THREAD_SLICE_MS, (message) => {
      if ('failure' in message) listener.fail(message.failure);
      else receive(message);
    });
    setJob(job);
  }

  function receive(message: FromWorker): void {
    if ('failure' in message) {
      if (worker) fallBack();
    } else if (message.ticket === job?.ticket) {
      if (message.done) job = null;
      watch();
      if (message.reply || message.done) listener.reply(message);
    }
  }

  try {
    worker = startWorker(receive);
  } catch {
    fallBack();
  }
  return {
    ask: setJob,
    cancel: () => setJob(null),
    close(): void {
      setJob(null);
      worker?.terminate();
      worker = null;
    },
  };
}
