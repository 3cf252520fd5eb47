import { type Job, JOB_TABLE } from "../../ui/screen/mod.ts";
import { type JobRunner, serveJobs, startWorker } from "../workers.ts";

/** The place of a function in `JOB_TABLE`, and its arguments. */
type JobMessage = [index: number, args: Job["args"]];

/** Runs the screen's jobs on another thread, one at a time. */
export class JobWorker {
  #worker?: Promise<JobRunner<JobMessage, unknown>>;
  #running?: Job;

  /** If the job is cancelled, its promise never settles. */
  async run(job: Job): Promise<unknown> {
    this.cancel();
    this.#running = job;
    const worker = await (this.#worker ??= startWorker("screen"));
    const result = await worker.run([JOB_TABLE.indexOf(job.work), job.args]);
    if (this.#running === job) this.#running = undefined;
    return result;
  }

  /** Only ending its worker can stop a job. The next job starts a new one. */
  cancel(): void {
    if (!this.#running) return;
    this.#worker?.then((worker) => worker.stop(), () => {});
    this.#worker = this.#running = undefined;
  }
}

/** The main module calls this when it finds that it is the screen's worker. */
export function serveScreenJobs(): void {
  serveJobs(([index, args]: JobMessage) => JOB_TABLE[index](...args));
}
