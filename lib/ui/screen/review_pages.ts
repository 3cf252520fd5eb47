import type { Minefield } from "../../board/mod.ts";
import {
  fewestClicks,
  type GameReview,
  QUICK_LIMIT,
  type Remark,
  reviewInSteps,
} from "../../coach/mod.ts";
import { type Game, gameAfter, type GameRecord } from "../../game/mod.ts";
import type { Mode } from "../../session/mod.ts";
import { type FewestCount, momentRemarks, momentTitle } from "../coach/mod.ts";
import { outcomeText } from "../reports/mod.ts";

/** A review as plain data, with no work left to do when a page is turned. */
export interface ReviewPages
  extends Omit<GameReview, "record" | "moves" | "moments"> {
  readonly outcome: string;
  readonly moments: readonly MomentPage[];
}

export interface MomentPage {
  /** The number of the move that came next, and the position before it. */
  readonly index: number;
  readonly game: Game;
  readonly title: string;
  readonly remarks: readonly Remark[];
}

/** Yields the share that is done after each move, and after each moment. */
export function* reviewPagesInSteps(
  record: GameRecord,
  mode: Mode,
): Generator<number, ReviewPages> {
  const { record: _, moves: __, moments, ...summary } = yield* reviewInSteps(
    record,
    mode,
  );
  const pages: MomentPage[] = [];
  for (const moment of moments) {
    yield 1;
    pages.push({
      index: moment.index,
      game: gameAfter(record, moment.index),
      title: momentTitle(moment),
      remarks: momentRemarks(moment),
    });
  }
  return { ...summary, outcome: outcomeText(record), moments: pages };
}

export function reviewPages(record: GameRecord, mode: Mode): ReviewPages {
  for (const steps = reviewPagesInSteps(record, mode);;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** A huge board has so many clicks that copying them from a worker would be slow. */
export function countFewestClicks(field: Minefield): FewestCount {
  const { exact, moves } = fewestClicks(field, { limit: QUICK_LIMIT });
  return { exact, moves: { length: moves.length } };
}
