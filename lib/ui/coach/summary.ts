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
    poor > 0 &&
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
      `${plural(counts.certain, "certain move")}; ${errors || "no mistake"}.` +
      givenAwayText(totals, errors !== ""),
    ],
    [
      "Luck",
      `${luck}${showsPluck ? `; pluck ${pluck.toFixed(3)}${scope}` : ""}.` +
      givenByLuckText(totals),
    ],
  ];
}

/** A smaller change in the chance of winning would be printed as 0 points. */
const LEAST_TOLD = 0.005;

/** A change in the chance of winning, such as `about 12 percentage points`. */
function pointsText(change: number, isExact: boolean): string {
  const points = Math.round(100 * Math.abs(change));
  if (Math.abs(change) < LEAST_TOLD) return "less than 1 percentage point";
  return `${isExact ? "" : "about "}${plural(points, "percentage point")}`;
}

function givenAwayText(
  { givenAway, areSumsExact }: MoveTotals,
  hasMistakes: boolean,
): string {
  if (givenAway === 0 && !hasMistakes) {
    return " You gave away none of your chance of winning.";
  }
  const points = pointsText(givenAway, areSumsExact);
  const note = givenAway > 1 ? " (luck kept giving some back)" : "";
  return ` In all, your choices gave away ${points} of your chance of winning${note}.`;
}

function givenByLuckText({ givenByLuck, areSumsExact }: MoveTotals): string {
  if (givenByLuck === 0) return "";
  const points = pointsText(givenByLuck, areSumsExact);
  return givenByLuck > 0
    ? ` In all, luck added ${points} to your chance of winning.`
    : ` In all, luck took ${points} from your chance of winning.`;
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
