import {
  type ClickCounts,
  efficiencyText,
  type Figures,
  type GameReview,
} from "../../coach/mod.ts";
import { plural } from "../../text/mod.ts";
import { seconds } from "../wording.ts";
import type { SummaryRow } from "./summary_table.ts";

/** The part of the fewest clicks that a summary shows. */
export interface FewestCount {
  readonly exact: boolean;
  readonly moves: { readonly length: number };
}

// A figure is never shown without its meaning. One that has no value in this
// game is left out.

/** The few figures that every player sees, under the names that the records use. */
export function mainFigureRows(
  figures: Figures,
  fewest?: FewestCount,
): SummaryRow[] {
  const { threeBV, solvedThreeBV, clicks, ioe } = figures;
  const isSolved = solvedThreeBV === threeBV;
  return rowsOf([
    "3BV",
    isSolved ? `${threeBV}` : `${solvedThreeBV} of ${threeBV}`,
    isSolved
      ? "The board needs this many clicks without flags."
      : `Without flags the board needs ${
        plural(threeBV, "click")
      }. You cleared ${solvedThreeBV} of those.`,
  ], [
    "3BV/s",
    figures.threeBVPerSecond?.toFixed(2),
    "Your speed: the 3BV that you cleared each second.",
  ], [
    "Clicks",
    `${clicks.total}`,
    `All the clicks that you made.${fewest ? fewestText(fewest) : ""}`,
  ], [
    "Efficiency",
    ioe === undefined ? undefined : efficiencyText(ioe),
    "The 3BV that you cleared, divided by your clicks.",
  ]);
}

/** The other figures, which expert players use to compare games. */
export function expertFigureRows(
  review: Pick<GameReview, "figures" | "totals" | "areGuessesForgiven">,
): SummaryRow[] {
  const { figures, totals: { pluck }, areGuessesForgiven } = review;
  const { clicks, effective, estimatedSeconds, correctness } = figures;
  const hasEstimate = figures.threeBVPerSecond !== undefined &&
    figures.solvedThreeBV < figures.threeBV && estimatedSeconds !== undefined;
  return rowsOf([
    "Estimated time",
    hasEstimate ? seconds(1000 * estimatedSeconds) : undefined,
    "How long the whole board would take at your speed.",
  ], [
    "Clicks",
    `${clicks.total}`,
    `${kindsText(clicks)}. A chord opens the cells around a number.`,
  ], [
    "Useful clicks",
    `${effective.total}`,
    "Clicks that opened a safe cell or flagged a mine, and chords that opened a cell.",
  ], [
    "Correctness",
    correctness === undefined ? undefined : efficiencyText(correctness),
    "The share of your clicks that were useful.",
  ], [
    "Throughput",
    figures.throughput?.toFixed(2),
    "The 3BV that you cleared for each useful click.",
  ], [
    "RQP",
    figures.seconds > 0 ? figures.rqp?.toFixed(2) : undefined,
    "Your time divided by your 3BV/s. Lower is better.",
  ], [
    "STNB",
    figures.stnb?.toFixed(2),
    "A speed score that can be compared between levels. Higher is better.",
  ], [
    "Pluck",
    pluck > 0 && pluck < Infinity && !areGuessesForgiven
      ? pluck.toFixed(3)
      : undefined,
    "The luck that all your guesses needed. 1 is a chance of 1 in 10 to survive them, and 2 is 1 in 100.",
  ]);
}

function rowsOf(
  ...rows: [label: string, value: string | undefined, meaning: string][]
): SummaryRow[] {
  return rows.flatMap(([label, value, meaning]): SummaryRow[] =>
    value === undefined ? [] : [[label, meaning, value]]
  );
}

function fewestText({ exact, moves: { length } }: FewestCount): string {
  return exact
    ? ` The fewest to win is ${length}.`
    : ` It can be won in ${length}.`;
}

function kindsText({ left, right, chord }: ClickCounts): string {
  return `${left} left, ${right} right, ${chord} chord`;
}
