// The games that we write ourselves: saves, and the logs of `simulate`. They have
// no row in the table of formats, because each is also a JSON board, and a
// command that only wants the board reads it as one.

import {
  type Cell,
  coordinatesOf,
  findCell,
  InputError,
  type Minefield,
} from "../board/mod.ts";
import { CLASSIC_RULES, gameAfter, type GameRecord } from "../game/mod.ts";
import { decodeText, LINE_END } from "../text/mod.ts";
import type { JsonObject } from "./json.ts";
import { boardFromJson, boardToJson, GAME_FORMAT } from "./jsonl.ts";

/** What a log says of a game, beside its board and its moves. */
export interface LoggedResult {
  readonly game: number;
  readonly won: boolean;
  readonly guesses: number;
  readonly forfeit?: string;
}

/**
 * Writes a simulated game as one line of JSON. The line is also a board in the
 * `jsonl` format.
 */
export function makeLoggedGame(
  result: LoggedResult,
  field: Minefield,
  moves: readonly Cell[],
): string {
  // If the first cell was a mine, it must not become the board's start cell.
  const start = field.mined[moves[0]] ? undefined : moves[0];
  const { map, start: pair = null } = boardToJson({
    field: { ...field, start },
  });
  const cells = moves.map((cell) => coordinatesOf(field, cell));
  return `${JSON.stringify({ ...result, map, start: pair, moves: cells })}\n`;
}

/** Whether a text is a saved game. `session/` reads the moves in it. */
export function isSave(text: string): boolean {
  return text.trimStart().startsWith("{") && text.includes(`"${GAME_FORMAT}"`);
}

/**
 * Whether a file starts with a logged game, and not with a saved game or a
 * board.
 */
export function startsGameLog(head: Uint8Array): boolean {
  const [line] = decodeText(head).trimStart().split(LINE_END, 1);
  return line.startsWith("{") && /"game"\s*:/.test(line) &&
    /"moves"\s*:/.test(line);
}

/** Reads a logged game. A log has no times, so every move is at time 0. */
export function recordOfLoggedGame(object: JsonObject): GameRecord {
  const { field } = boardFromJson(object);
  if (!Array.isArray(object.moves)) {
    throw new InputError('"moves" must be an array');
  }
  const moves = object.moves.map((entry, index) => {
    const cell = Array.isArray(entry)
      ? findCell(field, entry[0], entry[1])
      : undefined;
    if (cell !== undefined) return { kind: "reveal", cell, at: 0 } as const;
    throw new InputError(`move ${index + 1} is not [row, column] on the board`);
  });
  const origin = { hadHelp: true };
  const record = { field, rules: CLASSIC_RULES, moves, origin };
  // This throws for a move that the game refuses.
  gameAfter(record);
  return record;
}
