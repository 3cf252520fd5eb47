import { InputError } from "../board/mod.ts";
import { type DrillAttempt, PATTERNS } from "../coach/mod.ts";
import { choiceField, countField } from "../formats/mod.ts";
import { dateField, parseVersioned, switchField } from "./stored.ts";

const VERSION = 1;

/** A card names a stored game, and the move that was missed in it. */
export const CARD = /^([\w-]+):(\d+)$/;

/** A try at a drill position, as a line of the drills' log. */
export function makeAttempt(attempt: DrillAttempt): string {
  return JSON.stringify({ version: VERSION, ...attempt });
}

export function parseAttempt(line: string): DrillAttempt {
  const object = parseVersioned(line, VERSION), { card } = object;
  if (card !== undefined && (typeof card !== "string" || !CARD.test(card))) {
    throw new InputError('"card" must be GAME:MOVE');
  }
  return {
    date: dateField(object),
    pattern: choiceField(object, "pattern", PATTERNS),
    solved: switchField(object, "solved"),
    milliseconds: countField(object, "milliseconds"),
    card,
  };
}
