// What the coach says about a guess that the player made.

import type { View } from "../../board/mod.ts";
import {
  advantageOf,
  isCostSmall,
  isSafer,
  type MoveValue,
  type ReviewedMove,
} from "../../coach/mod.ts";
import { capitalised, percent } from "../wording.ts";
import { advantageText, chanceText, isWorthTelling } from "./chances.ts";
import type { CellDescriber, Remark } from "./remarks.ts";

/**
 * Says whether a guess was a good one. This follows the sentence that names the
 * move and its risk.
 */
export function guessRemark(
  { view, verdict, isFatal, value }: ReviewedMove,
  describe: CellDescriber,
): Remark {
  if (!value || verdict === "blunder") return { text: "", marks: {} };
  const badLuck = isFatal ? " That was bad luck." : "";
  if (verdict === "needless" && value.played.unavoidable) {
    const text =
      "Another cell was safe, but no other move could ever tell you about this one, so guessing early cost nothing.";
    return { text: text + badLuck, marks: {} };
  }
  if (verdict === "needless") return { text: costText(value), marks: {} };
  if (!isCostSmall(value)) return betterGuessRemark(view, value, describe);
  const { text, marks } = goodGuessRemark(view, value, describe);
  return { text: text + badLuck, marks };
}

function goodGuessRemark(
  view: View,
  { played, safest, cost }: MoveValue,
  describe: CellDescriber,
): Remark {
  if (!isSafer(safest, played)) {
    const much = cost === 0 && played.exact ? "" : "much ";
    return {
      text: `No cell was safer, and none was ${much}more likely to win.`,
      marks: {},
    };
  }
  const better = [safest.cell];
  const name = capitalised(describe("better", better, view));
  const more = safest.winChance > played.winChance ? "hardly more" : "no more";
  return {
    text: `${name} was safer (${
      percent(safest.risk)
    } risk), but ${more} likely to win the game.`,
    marks: { better },
  };
}

function betterGuessRemark(
  view: View,
  value: MoveValue,
  describe: CellDescriber,
): Remark {
  const { played, safest } = value;
  // When a safest cell is as good as the best one, it is the plainer example.
  const isSafestGood = isSafer(safest, played) &&
    isCostSmall({ ...value, cost: value.best.winChance - safest.winChance });
  const best = isSafestGood ? safest : value.best, better = [best.cell];
  const name = capitalised(describe("better", better, view));
  const reason = isSafer(best, played)
    ? ""
    : `, because ${
      advantageText(advantageOf(view, best, played), "it", "your cell")
    }`;
  const text = `${name} was a better guess (${
    percent(best.risk)
  } risk)${reason}. ${costText(value)}`;
  return { text: text.trimEnd(), marks: { better } };
}

/** Says how far a move lowered the chance of winning, if that can be shown. */
function costText({ played, best, cost }: MoveValue): string {
  if (cost === 0 && played.exact) return "This time, guessing cost nothing.";
  const [before, after] = [best, played].map((move) => chanceText(move, 0));
  if (!isWorthTelling(best)) return "";
  return before === after
    ? "The guess hardly changed your chance of winning."
    : `Your choice cut your chance of winning from ${before} to ${
      after.replace("about ", "")
    }.`;
}
