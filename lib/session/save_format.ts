import { InputError } from "../board/errors.ts";
import { coordinatesOf, findCell, type Size } from "../board/grid.ts";
import { FIRST_RULES, levelOf } from "../board/levels.ts";
import {
  asObject,
  choiceField,
  countField,
  type JsonObject,
} from "../formats/json.ts";
import {
  boardFromJson,
  boardToJson,
  GAME_FORMAT,
  seedField,
} from "../formats/jsonl.ts";
import { MOVE_KINDS } from "../game/game.ts";
import { gameAfter, type TimedMove } from "../game/record.ts";
import { REVEAL_RULES, WIN_RULES } from "../game/rules.ts";
import { checkLevel } from "../generate/place.ts";
import {
  type Deal,
  dealtSession,
  fixedSession,
  recordOf,
  type Session,
} from "./session.ts";
import { levelFields, parseVersioned, switchField } from "./stored.ts";

const VERSION = 1;

/** A session as JSON. It holds the board itself, so no generator is relied on. */
export function makeSave(session: Session): string {
  const { game: { field, rules }, deal } = session;
  const log = (moves: readonly TimedMove[]): unknown[] =>
    moves.map((
      { kind, cell, at },
    ) => [kind, ...coordinatesOf(field, cell), at]);
  const save = {
    format: GAME_FORMAT,
    version: VERSION,
    ...rules,
    deal: deal && {
      ...levelOf(deal.level),
      seed: `${deal.seed}`,
      first: deal.first,
      noGuess: deal.noGuess,
    },
    board: session.hasBoard ? boardToJson({ field }) : undefined,
    milliseconds: Math.round(session.elapsed),
    assisted: session.isAssisted,
    moves: log(session.moves),
    undone: log(session.undone),
  };
  return `${JSON.stringify(save)}\n`;
}

export function isSave(text: string): boolean {
  return text.trimStart().startsWith("{") && text.includes(`"${GAME_FORMAT}"`);
}

export function parseSave(text: string): Session {
  const save = parseVersioned(text, VERSION);
  const rules = {
    reveal: choiceField(save, "reveal", REVEAL_RULES),
    win: choiceField(save, "win", WIN_RULES),
  };
  const deal = save.deal === undefined
    ? undefined
    : dealFrom(asObject(save.deal, '"deal"'));
  const start = deal && save.board === undefined
    ? dealtSession(deal, rules)
    : fixedSession(boardFromJson(asObject(save.board, '"board"')).field, rules);
  const { field } = start.game;
  const moves = movesFrom(save, "moves", field);
  const undone = movesFrom(save, "undone", field);
  if (
    !start.hasBoard &&
    [...moves, ...undone].some(({ kind }) => kind === "reveal")
  ) {
    throw new InputError('"board" is missing');
  }
  return {
    ...start,
    deal,
    game: gameAfter({ ...recordOf(start), moves }),
    moves,
    undone,
    elapsed: countField(save, "milliseconds"),
    isAssisted: switchField(save, "assisted"),
  };
}

function dealFrom(object: JsonObject): Deal {
  const level = levelFields(object);
  checkLevel(level, 1);
  return {
    level,
    seed: seedField(object),
    first: choiceField(object, "first", FIRST_RULES),
    noGuess: switchField(object, "noGuess"),
  };
}

function movesFrom(save: JsonObject, name: string, size: Size): TimedMove[] {
  const log = save[name];
  if (!Array.isArray(log)) throw new InputError(`"${name}" must be an array`);
  return log.map((entry, index) => {
    const [kind, row, col, at] = Array.isArray(entry) ? entry : [];
    const cell = findCell(size, row, col);
    if (
      MOVE_KINDS.includes(kind) && cell !== undefined &&
      Number.isSafeInteger(at) && at >= 0
    ) {
      return { kind, cell, at };
    }
    throw new InputError(`entry ${index + 1} of "${name}" is no move`);
  });
}
