import type { Size } from "../../board/mod.ts";
import type { AppState, Job, Next } from "./scene.ts";

/**
 * Describes slow work on a board. A scene starts it by holding it as its `job`,
 * and stops it by letting go. `work` must be listed in `job_table.ts`. Its
 * arguments and its result must be plain data, because on a huge board it runs
 * in a worker. `use` gets the scene as it is when the result comes.
 */
export function jobOn<S, Args extends unknown[], Result>(
  board: Size,
  work: (...args: Args) => Result,
  args: NoInfer<Args>,
  use: (result: Result, scene: S, app: AppState) => Next<S>,
): Job {
  return { isHuge: isHuge(board), work, args, use } as unknown as Job;
}

/** On a board this large, one look at every cell takes longer than a frame. */
export function isHuge({ rows, cols }: Size): boolean {
  return rows * cols > 10_000;
}
