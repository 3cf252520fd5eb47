import {
  type Cell,
  coordinatesOf,
  findCell,
  type Minefield,
} from "../../../board/mod.ts";
import { type Game, newGame, play, type Rules } from "../../../game/mod.ts";
import { COLUMNS, ROWS, SIZE } from "../../board.ts";

/** A row and a column, counted from 0. They may be off the board. */
export type TypedLocation = readonly [number, number];
export type MoveCommand = "reveal" | "flag" | "unflag";

/**
 * One command, with the locations that it must refuse before it gets `cell`.
 */
export interface ScriptStep {
  readonly kind: MoveCommand;
  readonly cell: Cell;
  readonly refused?: readonly TypedLocation[];
}

/** A game to play: these steps, then Quit unless it has ended. */
export interface Script {
  readonly field: Minefield;
  readonly steps: readonly ScriptStep[];
}

export const COMMAND_NAMES: Readonly<Record<MoveCommand, string>> = {
  reveal: "Reveal",
  flag: "Flag",
  unflag: "Un-Flag",
};

/**
 * A script with the correct state of the game before its first step and after
 * each step.
 */
export interface ExpectedGame extends Script {
  readonly games: readonly Game[];
}

/**
 * Plays a script on the engine, and leaves out what these rules do not allow.
 */
export function playOnEngine(
  { field, steps }: Script,
  rules: Rules,
): ExpectedGame {
  const games = [newGame(field, rules)];
  const kept: ScriptStep[] = [];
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

/** How a program wants one command typed. */
export interface MoveTyping {
  /** What is typed between the row and the column. */
  readonly separator: " " | "\n" | ",";
  /** Whether the program waits for Enter after the move. */
  readonly pauses: boolean;
  /** The number of the first row and column. */
  readonly origin: number;
  readonly isColumnFirst: boolean;
}

/** How a program wants a whole game typed. */
export interface GameTyping {
  /**
   * Whether the program reads a line before the game starts: an Enter, a name,
   * or a choice from a menu.
   */
  readonly needsFirstLine: boolean;
  readonly reveal: MoveTyping;
  /** This is used for Un-Flag too. */
  readonly flag: MoveTyping;
  readonly pausesOnRefusal?: boolean;
  /**
   * With `row`, the program refuses a bad row before it asks for the column.
   * With `both`, it also asks again for only the column after a bad column.
   */
  readonly refusesEarly?: "row" | "both";
}

export const PLAIN_MOVE_TYPING: MoveTyping = {
  separator: " ",
  pauses: false,
  origin: 0,
  isColumnFirst: false,
};
export const PLAIN_GAME_TYPING: GameTyping = {
  needsFirstLine: false,
  reveal: PLAIN_MOVE_TYPING,
  flag: PLAIN_MOVE_TYPING,
};

export function typingOf(
  gameTyping: GameTyping,
  kind: MoveCommand,
): MoveTyping {
  return kind === "reveal" ? gameTyping.reveal : gameTyping.flag;
}

const COMMAND_NUMBERS = { reveal: 1, flag: 2, unflag: 3 };
export const QUIT = "4\n";

/** What a person would type for these steps. */
export function inputOf(
  steps: readonly ScriptStep[],
  gameTyping: GameTyping,
): string {
  const lines = gameTyping.needsFirstLine ? ["1"] : [];
  for (const { kind, cell, refused = [] } of steps) {
    const typing = typingOf(gameTyping, kind);
    lines.push(`${COMMAND_NUMBERS[kind]}`);
    let isRowTaken = false;
    for (const [row, col] of [...refused, coordinatesOf(SIZE, cell)]) {
      const numbers = [row + typing.origin, col + typing.origin];
      if (typing.isColumnFirst) numbers.reverse();
      if (isRowTaken) numbers.shift();
      else if (gameTyping.refusesEarly && !(row in ROWS)) numbers.pop();
      isRowTaken = gameTyping.refusesEarly === "both" && !(col in COLUMNS);
      lines.push(numbers.join(typing.separator));
      if (gameTyping.pausesOnRefusal) lines.push("");
    }
    if (gameTyping.pausesOnRefusal) lines.pop();
    if (typing.pauses) lines.push("");
  }
  return lines.map((line) => `${line}\n`).join("");
}
