// Requests and replies are text that only the Rust on either side reads.

export interface Job {
  ticket: number;
  request: string;
}

export interface Answer {
  ticket: number;
  /** Empty if there is nothing new. */
  reply: string;
  done: boolean;
}

/** To a worker: a job in place of the current one, or null to stop. */
export type ToWorker = { job: Job | null };
export type FromWorker = Answer | { failure: string };

export interface EngineListener {
  reply(answer: Answer): void;
  /** The engine cannot run, in a worker or out of one. */
  fail(error: unknown): void;
}

export interface EngineLink {
  ask(job: Job): void;
  cancel(): void;
  close(): void;
}

/** How a platform gets at the engine's files. */
export interface EngineFiles {
  instantiate(imports: WebAssembly.Imports): Promise<WebAssembly.Instance>;
  /** `progress` takes the count of bytes so far. */
  weights(progress: (bytes: number) => void): Promise<Uint8Array>;
}
