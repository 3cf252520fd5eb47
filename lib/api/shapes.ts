import {
  type Cell,
  cellCount,
  checkSize,
  FIRST_RULES,
  FLAG,
  InputError,
  isCell,
  type Level,
  type Minefield,
  type Size,
} from "../board/mod.ts";
import type { VisibleBoard } from "../coach/mod.ts";
import {
  type MouseAction,
  OTHER_EVF_MODES,
  type Replay,
} from "../formats/mod.ts";
import {
  type GameOrigin,
  type GameRecord,
  type Move,
  MOVE_KINDS,
  REVEAL_RULES,
  type Rules,
  WIN_RULES,
} from "../game/mod.ts";
import { checkLevel } from "../generate/mod.ts";
import { EFFORTS, type PlayOptions } from "../solver/mod.ts";
import {
  asArgument,
  badArgument,
  checkChoice,
  checkInteger,
  checkList,
  checkObject,
  checkOption,
} from "./checks.ts";
import { checkOptionNames, type OptionNames } from "./options.ts";

// Checks of the engine's own types, for the exports that take them.

export function checkSides(name: string, size: Size): void {
  checkObject(name, size);
  checkInteger(`${name}.rows`, size.rows);
  checkInteger(`${name}.cols`, size.cols);
  asArgument(() => checkSize(size));
}

export function checkLevelToDeal(level: Level, freeCells = 0): void {
  checkSides("level", level);
  checkInteger("level.mines", level.mines);
  asArgument(() => checkLevel(level, freeCells));
}

/** Throws unless there is a value for every cell; it looks at none of them. */
export function checkByCell(
  name: string,
  size: Size,
  values: ArrayLike<number>,
): void {
  if (typeof values === "object" && values?.length === cellCount(size)) return;
  throw badArgument(name, `an array of ${cellCount(size)} cells`, values);
}

export function checkMined(name: string, size: Size, mined: Uint8Array): void {
  checkByCell(name, size, mined);
  const cell = mined.findIndex((value) => +value !== 0 && +value !== 1);
  if (cell >= 0) throw badArgument(`${name}[${cell}]`, "0 or 1", mined[cell]);
}

export function checkField(field: Minefield): void {
  checkSides("field", field);
  checkMined("field.mined", field, field.mined);
  const mines = field.mined.reduce((sum, mine) => sum + mine, 0);
  if (field.mines === mines) return;
  throw badArgument("field.mines", `${mines}, as in field.mined`, field.mines);
}

export function checkCell(name: string, size: Size, cell: Cell): void {
  if (isCell(size, cell)) return;
  throw badArgument(name, `a cell from 0 to ${cellCount(size) - 1}`, cell);
}

/** The same for a board whose start cell will be written. */
export function checkFieldAndStart(field: Minefield): void {
  checkField(field);
  if (field.start !== undefined) checkCell("field.start", field, field.start);
}

/** The part of a view's check that is cheap enough for every move. */
export function checkViewShape(view: VisibleBoard, needsTotal = true): void {
  checkSides("view", view);
  checkByCell("view.cells", view, view.cells);
  const { mines } = view;
  if (mines === undefined) {
    if (!needsTotal) return;
    throw new InputError(
      "view.mines is missing, and this function needs the number of mines",
      "Only analyzeWithoutTotal and explainPatterns work without it.",
      "bad-argument",
    );
  }
  checkInteger("view.mines", mines, 0);
  if (mines <= view.cells.length) return;
  throw badArgument("view.mines", `at most ${view.cells.length}`, mines);
}

export function checkView(view: VisibleBoard, needsTotal = true): void {
  checkViewShape(view, needsTotal);
  const { cells } = view;
  const cell = cells.findIndex((shown) =>
    !(Number.isInteger(shown) && shown >= FLAG && shown <= 8)
  );
  if (cell < 0) return;
  throw badArgument(
    `view.cells[${cell}]`,
    "0 to 8, HIDDEN or FLAG",
    cells[cell],
  );
}

export function checkRules(rules: Rules): void {
  checkObject("rules", rules);
  checkOption("rules.reveal", rules.reveal, REVEAL_RULES);
  checkOption("rules.win", rules.win, WIN_RULES);
}

/** A cell off the board, which a replay gives as undefined, is only a refusal. */
export function checkMove(move: Move): void {
  checkObject("move", move);
  checkChoice("move.kind", move.kind, MOVE_KINDS);
  const { cell } = move;
  if (typeof cell === "number") return;
  if (cell === undefined && Object.hasOwn(move, "cell")) return;
  throw badArgument("move.cell", "a number, row * cols + col", cell);
}

export function checkRecord(record: GameRecord): void {
  checkObject("record", record);
  checkField(record.field);
  if (record.rules !== undefined) checkRules(record.rules);
  checkList("record.moves", record.moves);
  for (const move of record.moves) checkMove(move);
}

/** The same for a record whose times and wasted clicks will be read. */
export function checkTimedRecord(record: GameRecord): void {
  checkRecord(record);
  const { moves, wasted = [] } = record;
  checkList("record.wasted", wasted);
  for (const move of [...moves, ...wasted]) {
    checkMove(move);
    if (!Number.isFinite(move.at) || move.at < 0) {
      throw badArgument("move.at", "0 or more milliseconds", move.at);
    }
  }
}

const MOUSE_ACTIONS: readonly MouseAction[] = [
  "lc",
  "lr",
  "l",
  "rc",
  "rr",
  "r",
  "mc",
  "mr",
  "m",
  "sc",
  "cc",
  "pf",
  "mt",
];

export function checkReplay(replay: Replay): void {
  checkObject("replay", replay);
  checkField(replay.field);
  checkOrigin(replay.origin);
  checkList("replay.steps", replay.steps);
  for (const step of replay.steps) {
    checkObject("a step", step);
    if (!Number.isFinite(step.at)) {
      throw badArgument("step.at", "a number", step.at);
    }
    checkChoice("step.action", step.action, MOUSE_ACTIONS);
    if (step.cell !== undefined) checkInteger("step.cell", step.cell);
  }
}

const ORIGIN_KEYS: OptionNames<GameOrigin> = {
  mode: true,
  evfMode: true,
  hadHelp: true,
  isBoardKnown: true,
  isConverted: true,
};

/** A program written for a release may keep some other value under this name. */
export function checkOrigin(origin: GameOrigin | undefined): void {
  if (typeof origin !== "object" || origin === null) return;
  checkOptionNames(origin, ORIGIN_KEYS, "origin");
  checkOption("origin.mode", origin.mode, [
    "classic",
    "no-guess",
    "fair",
    "strict",
  ]);
  const { evfMode } = origin;
  if (evfMode === undefined || OTHER_EVF_MODES.includes(evfMode)) return;
  throw badArgument(
    "origin.evfMode",
    `one of ${OTHER_EVF_MODES.join(", ")}`,
    evfMode,
  );
}

export const PLAY_OPTIONS: OptionNames<PlayOptions> = {
  effort: true,
  first: true,
};

export function checkPlayOptions(
  options: PlayOptions,
  names = PLAY_OPTIONS,
): void {
  checkOptionNames(options, names);
  checkOption("effort", options.effort, EFFORTS);
  checkOption("first", options.first, FIRST_RULES);
}
