// A worker runs the program's own main module. That module is present however
// the program was shipped: as source, as one bundled script, or compiled.

import { pause } from "./process.ts";

/** Runs one job at a time, in a worker or on this thread. */
export interface JobRunner<Job, Result> {
  run(job: Job): Promise<Result>;
  stop(): void;
}

export function processorCount(): number {
  return navigator.hardwareConcurrency;
}

/** Under `deno run`, a worker's source counts as a file that must be read. */
export function canStartWorkers(): boolean {
  if (Deno.build.standalone) return true;
  const path = new URL(".", Deno.mainModule);
  return path.protocol === "file:" &&
    Deno.permissions.querySync({ name: "read", path }).state === "granted";
}

/**
 * Starts a worker, whose main module must then call `serveJobs`. The name
 * tells it which kind of job to serve.
 */
export async function startWorker<Job, Result>(name = ""): Promise<
  JobRunner<Job, Result>
> {
  const worker = new Worker(Deno.mainModule, { type: "module", name });
  const nextMessage = (): Promise<Result> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(`a worker failed: ${event.message}`));
      };
    });
  await nextMessage();
  return {
    run(job: Job): Promise<Result> {
      worker.postMessage(job);
      return nextMessage();
    },
    stop: () => worker.terminate(),
  };
}

export function serveJobs<Job, Result>(work: (job: Job) => Result): void {
  const scope = globalThis as unknown as Worker;
  scope.onmessage = ({ data }) => scope.postMessage(work(data));
  // A job sent before this point could be lost, so the sender waits for it.
  scope.postMessage("ready");
}

/**
 * Runs jobs on this thread. It pauses before each, so that Ctrl+C is noticed.
 */
export function runHere<Job, Result>(
  work: (job: Job) => Result,
): JobRunner<Job, Result> {
  return {
    async run(job: Job): Promise<Result> {
      await pause();
      return work(job);
    },
    stop: () => {},
  };
}
