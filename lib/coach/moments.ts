import type { Cell, View } from "../board/mod.ts";
import { gameAfter, type GameRecord, viewOf } from "../game/mod.ts";
import { type Proof, proofOf, Reasoning } from "./proof.ts";
import type { ReviewedMove } from "./review.ts";

/** A point of a game that is worth a second look. */
export type Moment =
  & {
    /** The number of the move that came next, counting from 0. */
    readonly index: number;
    /** The position before that move. */
    readonly view: View;
  }
  & (
    | {
      readonly kind: "fatal" | "needless" | "poor";
      readonly reviewed: ReviewedMove;
      /**
       * For a blunder, the proof of the mistake. For a needless guess, the
       * proof of the easiest safe cell.
       */
      readonly proof?: Proof;
    }
    | {
      readonly kind: "pause";
      readonly milliseconds: number;
      /** The proof of the easiest cell that was safe. */
      readonly proof: Proof;
      /** Why the cell that was played next was certain, if it was. */
      readonly taken?: Proof;
    }
  );

const MOST = { needless: 3, poor: 2, pause: 2 };
/** A guess is poor if it carried this much more risk than the best one. */
const POOR_MARGIN = 0.05;
/**
 * A pause must last this long, and this many times the median gap between
 * moves.
 */
const PAUSE_MS = 1000, PAUSE_RATIO = 3;
/**
 * A pause is only shown if a cell was safe. This many of the longest are
 * checked.
 */
const PAUSES_TRIED = 6;

/**
 * How much riskier a needed guess was than the best one. It is 0 unless the
 * guess was poor.
 */
export function excessRisk({ judgement, verdict }: ReviewedMove): number {
  if (judgement.kind !== "needed" || verdict === "blunder") return 0;
  const excess = judgement.risk - judgement.bestRisk;
  return excess >= POOR_MARGIN && judgement.exact ? excess : 0;
}

/**
 * The few moments that mattered: the fatal move first, then the riskiest
 * needless guesses, the poorest guesses and the longest pauses. In a mode that
 * forgives guesses, no guess is poor.
 */
export function momentsOf(
  record: GameRecord,
  moves: readonly ReviewedMove[],
  areGuessesForgiven = false,
): Moment[] {
  const survived = moves.filter(({ isFatal }) => !isFatal);
  const worst = (
    count: number,
    cost: (move: ReviewedMove) => number,
  ): ReviewedMove[] =>
    survived.filter((move) => cost(move) > 0).sort((a, b) => cost(b) - cost(a))
      .slice(0, count).sort((a, b) => a.index - b.index);
  const guesses = [
    ...moves.filter(({ isFatal }) => isFatal).map((move) =>
      momentAt(move, "fatal")
    ),
    ...worst(
      MOST.needless,
      ({ verdict, risk }) => verdict === "needless" ? risk : 0,
    )
      .map((move) => momentAt(move, "needless")),
    ...worst(areGuessesForgiven ? 0 : MOST.poor, excessRisk)
      .map((move) => momentAt(move, "poor")),
  ];
  const all = [
    ...guesses,
    ...pausesOf(record, guesses.map(({ index }) => index)),
  ];
  // If the player missed the same pattern twice, it is shown only once.
  const patternIn = ({ proof }: Moment): string | undefined =>
    proof?.key.numbers.join();
  return all.filter((moment, place) =>
    !moment.proof ||
    all.findIndex((other) => patternIn(other) === patternIn(moment)) === place
  );
}

export function momentAt(
  reviewed: ReviewedMove,
  kind: "fatal" | "needless" | "poor",
): Moment {
  return {
    kind,
    index: reviewed.index,
    view: reviewed.view,
    reviewed,
    proof: proofToShow(reviewed),
  };
}

/** The proof that the player missed, or the proof that the move was right. */
function proofToShow(reviewed: ReviewedMove): Proof | undefined {
  const { verdict, cell, wrongFlags, move } = reviewed;
  if (verdict === "first" || verdict === "needed") return undefined;
  const { view } = reviewed;
  if (verdict === "needless") return new Reasoning(view).easiestSafe(move.cell);
  const suspects: Cell[] = [...wrongFlags.map((flag) => flag.cell), cell];
  return suspects.map((suspect) => proofOf(view, suspect)).find(Boolean);
}

function pausesOf(record: GameRecord, shown: readonly number[]): Moment[] {
  const { moves } = record;
  const gaps = moves.slice(1)
    .map(({ at }, before) => ({
      index: before + 1,
      milliseconds: at - moves[before].at,
    }))
    .sort((a, b) => b.milliseconds - a.milliseconds);
  const least = Math.max(
    PAUSE_MS,
    PAUSE_RATIO * (gaps[gaps.length >> 1]?.milliseconds ?? 0),
  );
  const pauses: Moment[] = [];
  for (const { index, milliseconds } of gaps.slice(0, PAUSES_TRIED)) {
    if (milliseconds < least || pauses.length === MOST.pause) break;
    if (shown.includes(index)) continue;
    const view = viewOf(gameAfter(record, index));
    const proof = new Reasoning(view).easiestSafe(moves[index].cell);
    if (proof) {
      const { cell } = moves[index];
      const taken = view.cells[cell] < 0 ? proofOf(view, cell) : undefined;
      pauses.push({ kind: "pause", index, view, milliseconds, proof, taken });
    }
  }
  return pauses.sort((a, b) => a.index - b.index);
}
