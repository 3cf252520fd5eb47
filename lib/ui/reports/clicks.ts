import { coordinatesOf, type Size } from "../../board/mod.ts";
import {
  countClicks,
  efficiencyOf,
  efficiencyText,
  type FewestClicks,
} from "../../coach/mod.ts";
import { plural } from "../../text/mod.ts";

/**
 * For example `14 clicks`, or `at most 14 clicks` if a shorter way may exist.
 */
export function fewestText({ moves, exact }: FewestClicks): string {
  return `${exact ? "" : "at most "}${plural(moves.length, "click")}`;
}

/** Describes the fewest clicks, with the efficiency that they would give. */
export function clicksReport(fewest: FewestClicks, threeBV: number): string {
  const { left, right, chord, total } = countClicks(fewest.moves);
  const kinds = [
    plural(left, "reveal"),
    plural(right, "flag"),
    plural(chord, "chord"),
  ];
  const efficiency = efficiencyText(efficiencyOf(threeBV, total));
  const caveat = fewest.exact
    ? ""
    : "The search stopped at its limit, so fewer clicks may be possible.\n";
  return `Fewest: ${fewestText(fewest)} (${
    kinds.join(", ")
  }), efficiency ${efficiency}\n${caveat}`;
}

/** The fields that the fewest clicks add to a board's JSON. */
export function clicksJson(size: Size, { moves, exact }: FewestClicks): object {
  return {
    fewest: moves.length,
    fewestExact: exact,
    clicks: moves.map(({ kind, cell }) => [kind, ...coordinatesOf(size, cell)]),
  };
}
