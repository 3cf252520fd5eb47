// The JSON that commands print for other programs. Each function gives one line,
// without its line ending. Programs rely on these fields, so none may change.

import { type Cell, coordinatesOf, type Size } from "../../board/mod.ts";
import type { Deduction, FewestClicks, GameReview } from "../../coach/mod.ts";
import { makePosition } from "../../formats/mod.ts";
import { gameAfter, viewOf } from "../../game/mod.ts";
import type { Question } from "../../session/mod.ts";
import { analyze } from "../../solver/mod.ts";
import type { Findings } from "./analysis.ts";
import { candidatesJson } from "./candidates.ts";

/** An analysis as one line of the `analyze` protocol, without its ending. */
export function analysisJson(
  view: Size,
  analysis: Findings,
  reasons?: readonly Deduction[],
): string {
  const pair = (cell: Cell): string => `[${coordinatesOf(view, cell)}]`;
  const { safe, mined, probability, best, exact, winChance } = analysis;
  const { candidates } = analysis;
  return `{"safe":[${safe.map(pair)}],"mined":[${mined.map(pair)}],` +
    `"probability":${
      probability ? probabilityJson(view, probability) : null
    },` +
    `"best":${best === undefined ? null : pair(best)},"exact":${exact}` +
    `${winChance === undefined ? "" : `,"winChance":${winChance}`}` +
    `${
      candidates === undefined
        ? ""
        : `,"candidates":${candidatesJson(view, candidates)}`
    }` +
    `${reasons ? `,"reasons":${reasonsJson(view, reasons)}` : ""}}`;
}

/** The fields of a reason, and of the steps of its proof, that list cells. */
const CELL_LISTS = ["numbers", "cells", "safe", "mined"];

function reasonsJson(size: Size, reasons: readonly Deduction[]): string {
  const pair = (cell: Cell): number[] => coordinatesOf(size, cell);
  return JSON.stringify(
    reasons.map(({ pattern, variant, numbers, safe, mined, proof }) => (
      { pattern, variant, numbers, safe, mined, proof }
    )),
    (key, value) => {
      if (key === "suppose") return pair(value);
      return CELL_LISTS.includes(key) ? value.map(pair) : value;
    },
  );
}

/**
 * Printing the numbers would take longer than computing them. Most hidden cells
 * have the same value as the one before, so we reuse its text.
 */
function probabilityJson({ cols }: Size, probability: Float64Array): string {
  const rows: string[] = [], texts = new Array<string>(cols);
  let value = NaN, text = "";
  for (let cell = 0; cell < probability.length; cell++) {
    const chance = probability[cell], isHidden = !Number.isNaN(chance);
    if (isHidden && chance !== value) text = `${value = chance}`;
    texts[cell % cols] = isHidden ? text : "null";
    if (cell % cols === cols - 1) rows.push(texts.join());
  }
  return `[[${rows.join("],[")}]]`;
}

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
    givenAway: totals.givenAway,
    givenByLuck: totals.givenByLuck,
    moments: moments.map(({ kind, index, proof }) => ({
      kind,
      move: index + 1,
      pattern: proof?.key.pattern,
    })),
    moves: moves.map(({ index, move, verdict, risk, wrongFlags, value }) => ({
      kind: move.kind,
      cell: coordinatesOf(field, move.cell),
      verdict,
      risk,
      move: index + 1,
      ...value && verdict !== "blunder" && {
        best: coordinatesOf(field, value.best.cell),
        unavoidable: value.played.unavoidable,
        cost: value.cost,
        costExact: value.played.exact,
      },
      ...wrongFlags.length > 0 && {
        wrongFlags: wrongFlags.map((flag) => ({
          cell: coordinatesOf(field, flag.cell),
          move: flag.index + 1,
        })),
      },
    })),
  }, (_, value) => value ?? null);
}

/** A position as `analyze` takes it, with its pattern and its certain cells. */
export function questionJson({ game, pattern }: Question): string {
  const view = viewOf(game),
    { safe, mined } = analyze(view, { effort: "fast" });
  const pairs = (cells: readonly number[]): number[][] =>
    cells.map((cell) => coordinatesOf(view, cell));
  return JSON.stringify({
    pattern,
    ...makePosition(view),
    safe: pairs(safe),
    mined: pairs(mined),
  });
}
