import {
  type Cell,
  coordinatesOf,
  findCell,
  FIRST_RULES,
  InputError,
  levelOf,
  type Size,
} from "../board/mod.ts";
import {
  asObject,
  boardFromJson,
  boardToJson,
  choiceField,
  countField,
  GAME_FORMAT,
  type JsonObject,
  seedField,
} from "../formats/mod.ts";
import {
  gameAfter,
  MOVE_KINDS,
  REVEAL_RULES,
  type TimedMove,
  WIN_RULES,
} from "../game/mod.ts";
import { checkLevel } from "../generate/mod.ts";
import { MODE_NAMES } from "./modes.ts";
import {
  type Deal,
  dealtSession,
  fixedSession,
  KNOWN_BY,
  recordOf,
  type Session,
} from "./session.ts";
import {
  levelFields,
  logicField,
  modeOfVersion1,
  parseVersioned,
  switchField,
} from "./stored.ts";

const VERSION = 2;

/**
 * Writes a session as JSON. The save holds the board itself, so it still opens
 * if the generator changes.
 */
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
    mode: session.mode,
    deal: deal && {
      ...levelOf(deal.level),
      seed: `${deal.seed}`,
      first: deal.first,
      logic: deal.logic,
    },
    fairSeed: session.fairSeed?.toString(),
    board: session.hasBoard ? boardToJson({ field }) : undefined,
    milliseconds: Math.round(session.elapsed),
    assisted: session.isAssisted,
    known: session.known,
    moves: log(session.moves),
    undone: log(session.undone),
    wasted: log(session.wasted),
    questioned: session.questioned.map((cell) => coordinatesOf(field, cell)),
  };
  return `${JSON.stringify(save)}\n`;
}

export function parseSave(text: string): Session {
  const save = upgraded(parseVersioned(text, VERSION));
  const rules = {
    reveal: choiceField(save, "reveal", REVEAL_RULES),
    win: choiceField(save, "win", WIN_RULES),
  };
  const setup = {
    rules,
    mode: choiceField(save, "mode", MODE_NAMES),
    fairSeed: save.fairSeed === undefined
      ? undefined
      : seedField({ seed: save.fairSeed }),
  };
  const deal = save.deal === undefined
    ? undefined
    : dealFrom(asObject(save.deal, '"deal"'));
  const start = deal && save.board === undefined
    ? dealtSession(deal, setup)
    : fixedSession(boardFromJson(asObject(save.board, '"board"')).field, setup);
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
    wasted: movesFrom(save, "wasted", field),
    questioned: cellsFrom(save, "questioned", field),
    elapsed: countField(save, "milliseconds"),
    isAssisted: switchField(save, "assisted"),
    known: save.known === undefined
      ? undefined
      : choiceField(save, "known", KNOWN_BY),
  };
}

/** Counts the flags that were placed, without the cost of playing the game. */
export function flagsInSave(text: string): number {
  // Thousands of old games may be asked. In a file that is still as a release
  // wrote it, a search of the text is several times faster than parsing it.
  const start = text.indexOf('"moves":[['), end = text.indexOf(']],"undone":');
  if (start >= 0 && end > start) {
    return text.slice(start, end).split('["flag",').length - 1;
  }
  return entriesOf(parseVersioned(text, VERSION), "moves")
    .filter(([kind]) => kind === "flag").length;
}

/**
 * Version 1 shows that a board came from a map, but not whether the player
 * typed its seed.
 */
function upgraded(save: JsonObject): JsonObject {
  if (save.version === VERSION) return save;
  const origin = save.deal === undefined
    ? { mode: "classic", known: "map" }
    : { mode: modeOfVersion1(asObject(save.deal, '"deal"')) };
  return { ...save, ...origin, wasted: [], questioned: [] };
}

function dealFrom(object: JsonObject): Deal {
  const level = levelFields(object);
  checkLevel(level, 1);
  return {
    level,
    seed: seedField(object),
    first: choiceField(object, "first", FIRST_RULES),
    ...logicField(object),
  };
}

/**
 * Reads a list of lists. An entry that is not a list becomes an empty one,
 * which the caller then refuses.
 */
function entriesOf(save: JsonObject, name: string) {
  const list = save[name];
  if (!Array.isArray(list)) throw new InputError(`"${name}" must be an array`);
  return list.map((entry) => Array.isArray(entry) ? entry : []);
}

function cellsFrom(save: JsonObject, name: string, size: Size): Cell[] {
  return entriesOf(save, name).map(([row, col], index) => {
    const cell = findCell(size, row, col);
    if (cell !== undefined) return cell;
    throw new InputError(`entry ${index + 1} of "${name}" is not a cell`);
  });
}

function movesFrom(save: JsonObject, name: string, size: Size): TimedMove[] {
  return entriesOf(save, name).map(([kind, row, col, at], index) => {
    const cell = findCell(size, row, col);
    if (
      MOVE_KINDS.includes(kind) && cell !== undefined &&
      Number.isSafeInteger(at) && at >= 0
    ) {
      return { kind, cell, at };
    }
    throw new InputError(`entry ${index + 1} of "${name}" is not a move`);
  });
}
