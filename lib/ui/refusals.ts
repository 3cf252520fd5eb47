import type { InputError } from "../board/mod.ts";
import type { Refusal } from "../game/mod.ts";

/** What to tell a player whose move was refused. */
export const REFUSALS: Readonly<Record<Refusal, string>> = {
  "game-over": "The game is over.",
  "off-board": "That cell is off the board.",
  "not-hidden": "That cell is open or flagged already.",
  "not-flagged": "That cell has no flag.",
  "not-revealed": "That cell is not a number.",
  "not-satisfied": "That number does not have as many flags around it.",
  "nothing-to-open": "There is nothing left to open around that cell.",
};

export function searchText(share: number): string {
  return `Making the board: ${Math.floor(100 * share)}% of the search limit.`;
}

export function noBoardText({ message, advice = "" }: InputError): string {
  return `No board: ${message}. ${advice}`.trim();
}
