import type { View } from "../../board/mod.ts";
import {
  type Hint,
  Lettering,
  type Remark,
  safeCellRemarks,
} from "../../coach/mod.ts";
import { percent } from "../wording.ts";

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
  if (hint.kind === "guess") {
    const { cell, risk, exact } = hint, letters = new Lettering(view);
    const lead = exact
      ? "No cell is certain: a guess is needed."
      : "This is too tangled to count in full, and no certain cell turned up.";
    const best = letters.cells([cell], "better");
    const text = exact && areGuessesForgiven
      ? `No cell is certain, so this mode forgives a guess. Try ${best}.`
      : `${lead} The best is ${best}, with a ${percent(risk)} risk.`;
    return [letters.remark(text, cell)];
  }
  return safeCellRemarks(view, hint.proof, hint.kind === "wrong-flag");
}
