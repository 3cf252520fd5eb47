import type { View } from "../../board/mod.ts";
import type { Hint } from "../hint.ts";
import { firstMoveRemark, guessHintRemarks } from "./guess_hints.ts";
import { safeCellRemarks } from "./hint_sentences.ts";
import type { Remark } from "./remarks.ts";

/**
 * A hint in steps. The first says where to look, and the others give the
 * reasoning.
 */
export function hintRemarks(
  view: View,
  hint: Hint,
  areGuessesForgiven = false,
): Remark[] {
  if (hint.kind === "none") {
    return [{ text: "Every hidden cell is a mine: flag them all.", marks: [] }];
  }
  if (hint.kind === "first") return [firstMoveRemark(view, hint.cell)];
  if (hint.kind === "guess") {
    return guessHintRemarks(view, hint, areGuessesForgiven);
  }
  return safeCellRemarks(view, hint.proof, hint.kind === "wrong-flag");
}
