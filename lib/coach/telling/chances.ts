// Words for the chance of winning, and for why one guess is better than another.

import type { Advantage } from "../advantage.ts";
import type { Candidate } from "../../solver/mod.ts";
import { percent } from "../../text/mod.ts";

/** Below this, whole percentages could not tell two chances apart. */
const LEAST_CHANCE_TOLD = 0.02;

/** Whether a chance of winning is large enough to compare moves by. */
export function isWorthTelling({ winChance }: Candidate): boolean {
  return winChance >= LEAST_CHANCE_TOLD;
}

/** A chance of winning, such as `50.0%`, or `about 41.2%` for an estimate. */
export function chanceText(
  { winChance, exact }: Candidate,
  decimals = 1,
): string {
  if (!exact && winChance > 0 && winChance < 10 ** -decimals / 100) {
    return `under ${percent(winChance, decimals)}`;
  }
  const isEstimate = !exact && winChance > 0 && winChance < 1;
  return `${isEstimate ? "about " : ""}${percent(winChance, decimals)}`;
}

/**
 * Says why the cell named `better` is preferred to the one named `other`. The
 * result goes after "but" or "because".
 */
export function advantageText(
  advantage: Advantage,
  better: string,
  other: string,
): string {
  switch (advantage.kind) {
    case "unavoidable":
      return `opening ${other} cannot tell you whether ${better} is a mine, and you must guess there sooner or later`;
    case "equal":
      return `${better} is about as likely to win the game`;
    case "known-number":
      return `${other} can only show the number ${advantage.number}, which tells you nothing new`;
    case "progress":
      return `surviving ${better} is more likely to give you a safe cell to open next (${
        percent(advantage.better, 0)
      } against ${percent(advantage.other, 0)})`;
    case "later":
      return advantage.exact
        ? `a search to the end of the game shows that ${better} wins more often`
        : `the coach estimates that ${better} wins more often`;
  }
}
