import { InputError, type Level, levelOf, measure } from "../board/mod.ts";
import { clicksOf, type DrillAttempt, PATTERNS } from "../coach/mod.ts";
import { choiceField, countField, type JsonObject } from "../formats/mod.ts";
import { REVEAL_RULES, type Rules } from "../game/mod.ts";
import type { Logic } from "../solver/mod.ts";
import { dayOf, isDay } from "./daily.ts";
import { type Mode, MODE_NAMES } from "./modes.ts";
import type { Session } from "./session.ts";
import {
  dateField,
  levelFields,
  logicField,
  modeOfVersion1,
  parseVersioned,
  switchField,
} from "./stored.ts";

// This file has the lines of the two logs. One log has a line for each finished
// game, and the other has a line for each answer in a drill.

const HISTORY_VERSION = 2;
const DRILLS_VERSION = 1;

/** The summary of a finished game, which is one line of the history. */
export interface GameResult extends Level {
  /** Names the file that holds the whole game. */
  readonly id: string;
  /** When it ended, in ISO 8601. */
  readonly date: string;
  readonly reveal: Rules["reveal"];
  readonly mode: Mode;
  /** The grade that was asked of a no-guess board. */
  readonly logic?: Logic;
  readonly won: boolean;
  /** Whether the player lost by leaving for another game, and not on a mine. */
  readonly gaveUp: boolean;
  readonly assisted: boolean;
  /** Whether the player may have known the board. */
  readonly known: boolean;
  /** For a daily board, this is its day, as YYYY-MM-DD. */
  readonly daily?: string;
  readonly milliseconds: number;
  readonly threeBV: number;
  readonly moves: number;
  /** This counts the moves, and also the clicks that changed nothing. */
  readonly clicks: number;
  /** How many flags were placed, even if taken off again. Older lines lack it. */
  readonly flags?: number;
}

export function resultOf(
  session: Session,
  id: string,
  date: string,
): GameResult {
  const { field, rules, status } = session.game;
  return {
    id,
    date,
    ...levelOf(field),
    reveal: rules.reveal,
    mode: session.mode,
    ...session.deal?.logic && { logic: session.deal.logic },
    won: status === "won",
    gaveUp: status === "playing",
    assisted: session.isAssisted,
    known: session.known !== undefined,
    daily: dayOf(session),
    milliseconds: Math.round(session.elapsed),
    threeBV: measure(field).threeBV,
    moves: session.moves.length,
    clicks: clicksOf(session),
    flags: session.moves.filter(({ kind }) => kind === "flag").length,
  };
}

export function makeResult(result: GameResult): string {
  return JSON.stringify({ version: HISTORY_VERSION, ...result });
}

export function parseResult(line: string): GameResult {
  const object = upgraded(parseVersioned(line, HISTORY_VERSION));
  const { id, daily } = object;
  // The id becomes part of a path, so it must not be able to name another
  // folder.
  if (typeof id !== "string" || !/^[\w-]+$/.test(id)) {
    throw new InputError('"id" must be the name of a game, not a path');
  }
  const date = dateField(object);
  if (daily !== undefined && (typeof daily !== "string" || !isDay(daily))) {
    throw new InputError('"daily" must be a date as YYYY-MM-DD');
  }
  const { rows, cols, mines } = levelFields(object);
  return {
    id,
    date,
    rows,
    cols,
    mines,
    reveal: choiceField(object, "reveal", REVEAL_RULES),
    mode: choiceField(object, "mode", MODE_NAMES),
    won: switchField(object, "won"),
    gaveUp: switchField(object, "gaveUp"),
    assisted: switchField(object, "assisted"),
    known: switchField(object, "known"),
    daily,
    milliseconds: countField(object, "milliseconds"),
    threeBV: countField(object, "threeBV"),
    moves: countField(object, "moves"),
    clicks: countField(object, "clicks"),
    flags: object.flags === undefined ? undefined : countField(object, "flags"),
    // V8 builds the fields after a spread one by one, which is much slower.
    ...logicField(object),
  };
}

/** Version 1 did not say which boards were known, so its records all stand. */
function upgraded(line: JsonObject): JsonObject {
  if (line.version === HISTORY_VERSION) return line;
  const mode = modeOfVersion1(line), clicks = line.moves;
  return Object.assign(line, { mode, gaveUp: false, known: false, clicks });
}

/** A card names a stored game, and the move that was missed in it. */
export const CARD = /^([\w-]+):(\d+)$/;

/** Writes one answer in a drill as a line of the log. */
export function makeAttempt(attempt: DrillAttempt): string {
  return JSON.stringify({ version: DRILLS_VERSION, ...attempt });
}

export function parseAttempt(line: string): DrillAttempt {
  const object = parseVersioned(line, DRILLS_VERSION), { card } = object;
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
