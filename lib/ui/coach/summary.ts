import type { MoveTotals } from "../../coach/mod.ts";
import { plural } from "../../text/mod.ts";
import { percent } from "../wording.ts";
import type { SummaryRow } from "./summary_table.ts";

/**
 * One row for what the player controlled, and one for what was down to chance.
 */
export function skillAndLuck(
  totals: MoveTotals,
  areGuessesForgiven = false,
): SummaryRow[] {
  const { counts, poor, neededLuck, needlessLuck } = totals;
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
    ? `No guess was needed${
      counts.needless > 0 ? `, but you made ${counts.needless}` : ""
    }`
    : areGuessesForgiven
    ? `${needed}. In this mode such a guess is always safe`
    : `${needed}. Your chance to survive ${
      counts.needed === 1 ? "it" : "them all"
    } was ${percent(neededLuck)}`;
  return [
    [
      "Skill",
      `${plural(counts.certain, "certain move")}; ${errors || "no mistake"}.` +
      givenAwayText(totals, errors !== ""),
    ],
    [
      "Luck",
      `${luck}.` +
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
  const note = givenAway > 1
    ? " That is over 100, because each lucky guess raised your chance again."
    : "";
  return ` Your choices gave away ${points} of your chance of winning.${note}`;
}

function givenByLuckText({ givenByLuck, areSumsExact }: MoveTotals): string {
  if (givenByLuck === 0) return "";
  const points = pointsText(givenByLuck, areSumsExact);
  return givenByLuck > 0
    ? ` Luck added ${points} to your chance of winning.`
    : ` Luck took ${points} from your chance of winning.`;
}
