import {
  type FewestClicks,
  fewestClicks,
  type GameReview,
  type Moment,
  QUICK_LIMIT,
  reviewInSteps,
} from "../../../../coach/mod.ts";
import { type Game, gameAfter, type GameRecord } from "../../../../game/mod.ts";
import { forgivesGuesses, type Mode } from "../../../../session/mod.ts";
import { momentRemarks, type Remark } from "../../../coach/mod.ts";
import { clamp } from "../../frame.ts";
import type { AppState } from "../../state.ts";
import { voiceOf } from "../../widgets/coaching.ts";
import { summaryPages } from "./summary.ts";

export interface ReviewScene {
  readonly kind: "review";
  readonly record: GameRecord;
  readonly mode: Mode;
  /** While ticks are still studying the game. */
  readonly work: Generator<number, GameReview>;
  readonly share: number;
  readonly study?: GameReview;
  readonly fewest?: FewestClicks;
  /** A page for each moment, then the summary. */
  readonly page: number;
  /** The moment on show, with its position and what is still to be said of it. */
  readonly shown?: {
    readonly moment: Moment;
    readonly game: Game;
    readonly remarks: readonly Remark[];
  };
}

/** How many moves one tick judges. */
const MOVES_PER_SLICE = 20;

export function reviewScene(record: GameRecord, mode: Mode): ReviewScene {
  return {
    kind: "review",
    record,
    mode,
    work: reviewInSteps(record, forgivesGuesses(mode)),
    share: 0,
    page: 0,
  };
}

export function lastPage(scene: ReviewScene, { window }: AppState): number {
  const moments = scene.study?.moments.length ?? 0;
  return moments + summaryPages(scene, window).length - 1;
}

export function turnTo(
  scene: ReviewScene,
  app: AppState,
  wanted: number,
): ReviewScene {
  const moments = scene.study?.moments ?? [],
    page = clamp(wanted, 0, lastPage(scene, app));
  const moment = moments.at(page);
  const shown = moment &&
    {
      moment,
      game: gameAfter(scene.record, moment.index),
      remarks: momentRemarks(moment, voiceOf(app)),
    };
  return { ...scene, page, shown };
}

/** One more slice of the study; after that, the fewest clicks. */
export function workOn(scene: ReviewScene, app: AppState): ReviewScene {
  if (scene.study) {
    return {
      ...scene,
      fewest: fewestClicks(scene.record.field, { limit: QUICK_LIMIT }),
    };
  }
  for (let judged = 1;; judged++) {
    const { done, value } = scene.work.next();
    if (done) return turnTo({ ...scene, study: value }, app, 0);
    if (judged === MOVES_PER_SLICE) return { ...scene, share: value };
  }
}
