import { exerciseAt } from "../../coach/mod.ts";
import type { Job } from "./scene.ts";
import { detailOf } from "./scenes/play/ending.ts";
import { bestCellIn, hintIn } from "./scenes/play/help.ts";
import { commentOn, findGuess } from "./scenes/replay/state.ts";
import { countFewestClicks, reviewPages } from "./review_pages.ts";
import { oddsOf } from "./widgets/odds.ts";

/**
 * Every function that a job may run. A function cannot be sent to a worker, so
 * its place in this list is sent.
 */
export const JOB_TABLE = [
  bestCellIn,
  commentOn,
  countFewestClicks,
  detailOf,
  exerciseAt,
  findGuess,
  hintIn,
  oddsOf,
  reviewPages,
] as readonly Job["work"][];
