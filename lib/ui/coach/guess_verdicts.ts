// What the coach says about a guess that the player made.

import type { View } from "../../board/mod.ts";
import {
  advantageOf,
  advantageText,
  chanceText,
  isCostSmall,
  isSafer,
  isWorthTelling,
  type Lettering,
  type MoveValue,
  type ReviewedMove,
} from "../../coach/mod.ts";
import { percent } from "../wording.ts";

/**
 * Says whether a guess was a good one. This follows the sentence that names the
 * move and its risk.
 */
export function guessText(
  { view, verdict, isFatal, value }: ReviewedMove,
  letters: Lettering,
): string {
  if (!value || verdict === "blunder") return "";
  const badLuck = isFatal ? " That was bad luck." : "";
  if (verdict === "needless" && value.played.unavoidable) {
    const text =
      "Another cell was safe, but no other move could ever tell you about this one, so guessing early cost nothing.";
    return text + badLuck;
  }
  if (verdict === "needless") return costText(value);
  if (!isCostSmall(value)) return betterGuessText(view, value, letters);
  return goodGuessText(value, letters) + badLuck;
}

function goodGuessText(
  { played, safest, cost }: MoveValue,
  letters: Lettering,
): string {
  if (!isSafer(safest, played)) {
    const much = cost === 0 && played.exact ? "" : "much ";
    return `No cell was safer, and none was ${much}more likely to win.`;
  }
  const name = letters.cells([safest.cell], "better");
  const more = safest.winChance > played.winChance ? "hardly more" : "no more";
  return `${name} was safer (${
    percent(safest.risk)
  } risk), but ${more} likely to win the game.`;
}

function betterGuessText(
  view: View,
  value: MoveValue,
  letters: Lettering,
): string {
  const { played, safest } = value;
  // When a safest cell is as good as the best one, it is the plainer example.
  const isSafestGood = isSafer(safest, played) &&
    isCostSmall({ ...value, cost: value.best.winChance - safest.winChance });
  const best = isSafestGood ? safest : value.best;
  const name = letters.cells([best.cell], "better");
  const reason = isSafer(best, played)
    ? ""
    : `, because ${
      advantageText(advantageOf(view, best, played), "it", "your cell")
    }`;
  const text = `${name} was a better guess (${
    percent(best.risk)
  } risk)${reason}. ${costText(value)}`;
  return text.trimEnd();
}

/** Says how far a move lowered the chance of winning, if that can be shown. */
function costText({ played, best, cost }: MoveValue): string {
  if (cost === 0 && played.exact) return "This time, guessing cost nothing.";
  const [before, after] = [best, played].map((move) => chanceText(move, 0));
  if (!isWorthTelling(best)) return "";
  return before === after
    ? "The guess hardly changed your chance of winning."
    : `Your choice cut your chance of winning from ${before} to ${
      before.startsWith("about ") ? after.replace("about ", "") : after
    }.`;
}
