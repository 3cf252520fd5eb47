import type { FewestClicks, Figures, MoveTotals } from "../../coach/mod.ts";
import { plural } from "../../text/mod.ts";
import { percent } from "../wording.ts";

/** A label, and the text that is printed beside it. */
export type SummaryRow = readonly [string, string];

/**
 * One row for what the player controlled, and one for what was down to chance.
 */
export function skillAndLuck(
  totals: MoveTotals,
  areGuessesForgiven = false,
): SummaryRow[] {
  const { counts, poor, neededLuck, needlessLuck, pluck } = totals;
  const errors = [
    counts.blunder > 0 && plural(counts.blunder, "blunder"),
    counts.needless > 0 &&
    `${plural(counts.needless, "needless guess", "needless guesses")} ` +
      `(${percent(1 - needlessLuck)} risk in all)`,
    poor > 0 && !areGuessesForgiven &&
    plural(poor, "poor guess", "poor guesses"),
  ].filter(Boolean).join(", ");
  const needed = plural(counts.needed, "needed guess", "needed guesses");
  const luck = counts.needed === 0
    ? "no guess was needed"
    : areGuessesForgiven
    ? `${needed}, which this mode forgives`
    : `${needed}, with a ${percent(neededLuck)} chance to survive`;
  const showsPluck = pluck > 0 && pluck < Infinity && !areGuessesForgiven;
  const scope = counts.needless > 0 ? " over all guesses" : "";
  return [
    [
      "Skill",
      `${plural(counts.certain, "certain move")}; ${errors || "no mistake"}`,
    ],
    ["Luck", luck + (showsPluck ? `; pluck ${pluck.toFixed(3)}${scope}` : "")],
  ];
}

/** The figures that expert players use to compare games. */
export function figureRows(
  figures: Figures,
  fewest?: FewestClicks,
): SummaryRow[] {
  const { threeBV, solvedThreeBV, clicks } = figures;
  const fixed = (value: number | undefined): string => value?.toFixed(2) ?? "-";
  const isSolved = solvedThreeBV === threeBV;
  const hasPace = figures.threeBVPerSecond !== undefined;
  const pace = [
    `3BV ${isSolved ? "" : `${solvedThreeBV} of `}${threeBV}`,
    hasPace && `${fixed(figures.threeBVPerSecond)} 3BV/s`,
    hasPace && !isSolved && figures.estimatedSeconds !== undefined &&
    `estimated time ${fixed(figures.estimatedSeconds)} s`,
    figures.stnb !== undefined && `STNB ${fixed(figures.stnb)}`,
  ];
  const least = fewest
    ? `; ${
      fewest.exact ? "the fewest to win is" : "it can be won in"
    } ${fewest.moves.length}`
    : "";
  return [
    ["Pace", pace.filter(Boolean).join(", ")],
    [
      "Clicks",
      `${clicks.total} (${clicks.left} left, ${clicks.right} right, ${clicks.chord} chord)${least}`,
    ],
    [
      "IOE",
      `${fixed(figures.ioe)} = throughput ${
        fixed(figures.throughput)
      } x correctness ${fixed(figures.correctness)}`,
    ],
  ];
}
