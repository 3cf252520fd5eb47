import {
  type Cell,
  coordinatesOf,
  findCell,
  FLAG,
  HIDDEN,
  LEVELS,
  type Minefield,
} from "../board/mod.ts";
import { type Game, newGame, play, type Rules } from "../game/mod.ts";

export const SIZE = LEVELS.coursework;

/** A row and a column from 0, perhaps off the board. */
export type Location = readonly [number, number];
export type Action = "reveal" | "flag" | "unflag";

/** One command, with the locations that it must refuse before it gets `cell`. */
export interface Step {
  readonly kind: Action;
  readonly cell: Cell;
  readonly refused?: readonly Location[];
}

/** A game to play: these steps, then Quit unless it has ended. */
export interface Script {
  readonly field: Minefield;
  readonly steps: readonly Step[];
}

export const ACTION_NAMES: Readonly<Record<Action, string>> = {
  reveal: "Reveal",
  flag: "Flag",
  unflag: "Un-Flag",
};

/** A script with the game before its first step and after each. */
export interface Rehearsal extends Script {
  readonly games: readonly Game[];
}

/** Plays a script on the engine, and leaves out what these rules do not allow. */
export function rehearse({ field, steps }: Script, rules: Rules): Rehearsal {
  const games = [newGame(field, rules)];
  const kept: Step[] = [];
  for (const step of steps) {
    const game = games[kept.length];
    const outcome = play(game, step);
    if (!outcome.ok) continue;
    const refused = step.refused?.filter((location) => {
      const cell = findCell(field, ...location);
      return cell === undefined || !play(game, { kind: step.kind, cell }).ok;
    });
    kept.push({ ...step, refused });
    games.push(outcome.game);
  }
  return { field, steps: kept, games };
}

/** The board that the coursework shows, a character a cell. */
export function boardOf({ cells, field, status }: Game): string {
  let board = "";
  for (let cell = 0; cell < cells.length; cell++) {
    const shown = cells[cell];
    if (status === "lost" && field.mined[cell]) board += "*";
    else board += shown === HIDDEN ? "." : shown === FLAG ? "F" : shown || " ";
  }
  return board;
}

/** How a program wants one command typed. */
export interface Typing {
  /** Between the row and the column. */
  readonly separator: " " | "\n" | ",";
  /** It waits for Enter after the move. */
  readonly pauses: boolean;
  /** The number of the first row and column. */
  readonly origin: number;
  readonly isColumnFirst: boolean;
}

/** How a program wants a whole game typed. */
export interface Dialect {
  /** It reads a line first: an Enter, a name, or a choice from a menu. */
  readonly hasLead: boolean;
  readonly reveal: Typing;
  /** Un-Flag too. */
  readonly flag: Typing;
  readonly pausesOnRefusal?: boolean;
  /** It refuses a bad row at once; with `both`, a bad column by itself too. */
  readonly refusesEarly?: "row" | "both";
}

export const PLAIN_TYPING: Typing = {
  separator: " ",
  pauses: false,
  origin: 0,
  isColumnFirst: false,
};
export const PLAIN_DIALECT: Dialect = {
  hasLead: false,
  reveal: PLAIN_TYPING,
  flag: PLAIN_TYPING,
};

export function typingOf(dialect: Dialect, kind: Action): Typing {
  return kind === "reveal" ? dialect.reveal : dialect.flag;
}

const COMMAND_NUMBERS = { reveal: 1, flag: 2, unflag: 3 };
export const QUIT = "4\n";

/** What a person would type for these steps. */
export function inputOf(steps: readonly Step[], dialect: Dialect): string {
  const lines = dialect.hasLead ? ["1"] : [];
  for (const { kind, cell, refused = [] } of steps) {
    const typing = typingOf(dialect, kind);
    lines.push(`${COMMAND_NUMBERS[kind]}`);
    let isRowTaken = false;
    for (const [row, col] of [...refused, coordinatesOf(SIZE, cell)]) {
      const numbers = [row + typing.origin, col + typing.origin];
      if (typing.isColumnFirst) numbers.reverse();
      if (isRowTaken) numbers.shift();
      else if (dialect.refusesEarly && !(row in ROWS)) numbers.pop();
      isRowTaken = dialect.refusesEarly === "both" && !(col in COLUMNS);
      lines.push(numbers.join(typing.separator));
      if (dialect.pausesOnRefusal) lines.push("");
    }
    if (dialect.pausesOnRefusal) lines.pop();
    if (typing.pauses) lines.push("");
  }
  return lines.map((line) => `${line}\n`).join("");
}

export const ROWS = Array.from({ length: SIZE.rows }, (_, row) => row);
export const COLUMNS = Array.from({ length: SIZE.cols }, (_, col) => col);

export function isOnEdge(cell: Cell): boolean {
  const [row, col] = coordinatesOf(SIZE, cell);
  return row % (SIZE.rows - 1) === 0 || col % (SIZE.cols - 1) === 0;
}
