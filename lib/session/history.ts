import { InputError } from "../board/errors.ts";
import { type Level, levelOf } from "../board/levels.ts";
import { measure } from "../board/metrics.ts";
import { choiceField, countField } from "../formats/json.ts";
import { REVEAL_RULES, type Rules } from "../game/rules.ts";
import type { Session } from "./session.ts";
import { levelFields, parseVersioned, switchField } from "./stored.ts";

const VERSION = 1;

/** A finished game in brief: a line of the history. */
export interface Result extends Level {
  /** Names the file that holds the whole game. */
  readonly id: string;
  /** When it ended, in ISO 8601. */
  readonly date: string;
  readonly reveal: Rules["reveal"];
  readonly noGuess: boolean;
  readonly won: boolean;
  readonly assisted: boolean;
  readonly milliseconds: number;
  readonly threeBV: number;
  readonly moves: number;
}

export function resultOf(session: Session, id: string, date: string): Result {
  const { field, rules, status } = session.game;
  return {
    id,
    date,
    ...levelOf(field),
    reveal: rules.reveal,
    noGuess: session.deal?.noGuess ?? false,
    won: status === "won",
    assisted: session.isAssisted,
    milliseconds: Math.round(session.elapsed),
    threeBV: measure(field).threeBV,
    moves: session.moves.length,
  };
}

export function makeResult(result: Result): string {
  return JSON.stringify({ version: VERSION, ...result });
}

export function parseResult(line: string): Result {
  const object = parseVersioned(line, VERSION);
  const { id, date } = object;
  // The id becomes part of a path, and the date is shown.
  if (typeof id !== "string" || !/^[\w-]+$/.test(id)) {
    throw new InputError('"id" must be a plain name');
  }
  if (typeof date !== "string" || !/^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(date)) {
    throw new InputError('"date" must be a time in ISO 8601');
  }
  const { rows, cols, mines } = levelFields(object);
  return {
    id,
    date,
    rows,
    cols,
    mines,
    reveal: choiceField(object, "reveal", REVEAL_RULES),
    noGuess: switchField(object, "noGuess"),
    won: switchField(object, "won"),
    assisted: switchField(object, "assisted"),
    milliseconds: countField(object, "milliseconds"),
    threeBV: countField(object, "threeBV"),
    moves: countField(object, "moves"),
  };
}
