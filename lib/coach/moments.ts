import type { Cell, View } from "../board/mod.ts";
import { gameAfter, type GameRecord, viewOf } from "../game/mod.ts";
import { isCostSmall } from "./move_value.ts";
import { type CellProof, proofOf, Reasoning } from "./cell_proof.ts";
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
      readonly proof?: CellProof;
    }
    | {
      readonly kind: "pause";
      readonly milliseconds: number;
      /** The proof of the easiest cell that was safe. */
      readonly proof: CellProof;
      /** Why the cell that was played next was certain, if it was. */
      readonly taken?: CellProof;
    }
  );

const MOST = { needless: 3, poor: 2, pause: 2 };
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
 * What the player did wrong in a move, if anything. A needed guess is `poor`
 * unless its cost is small. A needless guess is no mistake if it was
 * unavoidable, as when a sealed 50/50 is taken early.
 */
export function mistakeIn(
  { verdict, value }: ReviewedMove,
): "blunder" | "needless" | "poor" | undefined {
  if (!value) return undefined;
  if (verdict === "blunder") return "blunder";
  if (verdict === "needed") return isCostSmall(value) ? undefined : "poor";
  return value.played.unavoidable ? undefined : "needless";
}

/**
 * The few moments that mattered: the fatal move first, then the costliest
 * needless guesses, the costliest poor guesses and the longest pauses.
 */
export function momentsOf(
  record: GameRecord,
  moves: readonly ReviewedMove[],
): Moment[] {
  const costliest = (kind: "needless" | "poor"): Moment[] =>
    moves.filter((move) => !move.isFatal && mistakeIn(move) === kind)
      .sort((a, b) => b.cost! - a.cost!).slice(0, MOST[kind])
      .sort((a, b) => a.index - b.index)
      .map((move) => momentAt(move, kind));
  const guesses = [
    ...moves.filter(({ isFatal }) => isFatal).map((move) =>
      momentAt(move, "fatal")
    ),
    ...costliest("needless"),
    ...costliest("poor"),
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
function proofToShow(reviewed: ReviewedMove): CellProof | undefined {
  const { verdict, cell, wrongFlags, move } = reviewed;
  if (verdict === "first" || verdict === "needed") return undefined;
  const { view } = reviewed;
  if (verdict === "needless") {
    return mistakeIn(reviewed) && new Reasoning(view).easiestSafe(move.cell);
  }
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
