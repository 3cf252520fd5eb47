// What the coach says when the player asks for a hint and no cell is safe.

import type { Cell, View } from "../../board/mod.ts";
import type { Candidate } from "../../solver/mod.ts";
import { listOf, percent } from "../../text/mod.ts";
import type { GuessHint } from "../hint.ts";
import { advantageText, chanceText, isWorthTelling } from "./chances.ts";
import { Lettering, type Remark } from "./remarks.ts";

/**
 * This promises nothing, because the first move of a game on a given map can
 * hit a mine.
 */
export function firstMoveRemark(view: View, cell: Cell): Remark {
  const letters = new Lettering(view), name = letters.cells([cell], "better");
  return letters.remark(
    `No cell is open yet, so there is nothing to work out. Try starting at ${name}.`,
    cell,
  );
}

/** Lists the best few guesses. If the best is not the safest, it then says why. */
export function guessHintRemarks(
  view: View,
  { cell, candidates, safer, exact }: GuessHint,
  areGuessesForgiven: boolean,
): Remark[] {
  const letters = new Lettering(view);
  const nameOf = (one: Cell): string =>
    letters.cells([one], one === cell ? "better" : "subject");
  if (exact && areGuessesForgiven) {
    const text = `No cell is certain, so this mode forgives a guess. Try ${
      nameOf(cell)
    }.`;
    return [letters.remark(text, cell)];
  }
  const entryOf = (guess: Candidate, place: number): string => {
    const chance = isWorthTelling(candidates[0])
      ? `, wins ${chanceText(guess, 0)}${place === 0 ? " of games" : ""}`
      : "";
    return `${nameOf(guess.cell)} (${percent(guess.risk)} risk${chance})`;
  };
  const [best, ...others] = candidates.map(entryOf);
  const lead = exact
    ? "No cell is certain, so you must guess."
    : "This is too tangled to count in full, so these are estimates.";
  const rest = others.length > 0
    ? ` You could also try ${listOf(others, "or")}.`
    : "";
  const list = letters.remark(`${lead} The best is ${best}.${rest}`, cell);
  if (!safer) return [list];
  const other = nameOf(safer.safest.cell);
  const reason = advantageText(safer.advantage, nameOf(cell), other);
  return [list, letters.remark(`${other} is safer, but ${reason}.`, cell)];
}
