import { coordinatesOf } from "../board/mod.ts";
import type { FewestClicks, GameReview } from "../coach/mod.ts";
import { gameAfter } from "../game/mod.ts";

/** A review as one line of JSON. A figure that has no value is `null`. */
export function reviewJson(
  { record, moves, moments, totals, figures }: GameReview,
  fewest: FewestClicks,
): string {
  const { field } = record, { clicks, effective } = figures;
  return JSON.stringify({
    won: gameAfter(record).status === "won",
    seconds: figures.seconds,
    "3bv": figures.threeBV,
    solved3bv: figures.solvedThreeBV,
    clicks: clicks.total,
    fewest: fewest.moves.length,
    fewestExact: fewest.exact,
    left: clicks.left,
    right: clicks.right,
    chords: clicks.chord,
    effective: effective.total,
    "3bvPerSecond": figures.threeBVPerSecond,
    estimatedSeconds: figures.estimatedSeconds,
    ioe: figures.ioe,
    throughput: figures.throughput,
    correctness: figures.correctness,
    rqp: figures.rqp,
    stnb: figures.stnb,
    luck: totals.luck,
    pluck: totals.pluck,
    moments: moments.map(({ kind, index, proof }) => ({
      kind,
      move: index + 1,
      pattern: proof?.key.pattern,
    })),
    moves: moves.map(({ index, move, verdict, risk, wrongFlags }) => ({
      kind: move.kind,
      cell: coordinatesOf(field, move.cell),
      verdict,
      risk,
      move: index + 1,
      ...wrongFlags.length > 0 && {
        wrongFlags: wrongFlags.map((flag) => ({
          cell: coordinatesOf(field, flag.cell),
          move: flag.index + 1,
        })),
      },
    })),
  }, (_, value) => value ?? null);
}
