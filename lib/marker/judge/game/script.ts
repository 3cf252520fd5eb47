import {
  type Cell,
  coordinatesOf,
  findCell,
  type Minefield,
} from "../../../board/mod.ts";
import { type Game, newGame, play, type Rules } from "../../../game/mod.ts";
import { COLUMNS, isOnEdge, ROWS, SIZE } from "../../board.ts";
import type { StudentProgram } from "../../run/mod.ts";

/** All that the judge of a game needs of a program. */
export type GameProgram = Pick<StudentProgram, "run">;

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
 * Whether a cascade has reached the edge of the board. One with wrong limits
 * then leaves its array, and can change any other value of the program.
 */
export function hasCascadeAtEdge({ rules, cells }: Game): boolean {
  return rules.reveal !== "single" &&
    cells.some((shown, cell) => shown === 0 && isOnEdge(cell));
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
  readonly separator: string;
  /** Whether the location is typed as "(3,4)". */
  readonly hasBrackets?: boolean;
  /** The answer to a question such as "Are you sure?" after the location. */
  readonly confirmation?: string;
  /** Whether the program waits for Enter after the move. */
  readonly pauses: boolean;
  /** The number of the first row and column. */
  readonly origin: number;
  readonly isColumnFirst: boolean;
}

/** How a program wants a whole game typed. */
export interface GameTyping {
  /** The lines that the program reads before its first board. */
  readonly opening: readonly string[];
  /**
   * The answers that end the program after a win, a loss, or Quit (when the
   * status is still "playing").
   */
  readonly exits?: Partial<Record<Game["status"], readonly string[]>>;
  readonly reveal: MoveTyping;
  readonly flag: MoveTyping;
  /** Without this, Un-Flag is typed like Flag. */
  readonly unflag?: MoveTyping;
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
  opening: [],
  reveal: PLAIN_MOVE_TYPING,
  flag: PLAIN_MOVE_TYPING,
};

export function typingOf(
  gameTyping: GameTyping,
  kind: MoveCommand,
): MoveTyping {
  return gameTyping[kind] ?? gameTyping.flag;
}

/**
 * Leaves out the bad locations that cannot be typed in a program's own form.
 * For example, "210" may mean 2,10 or 21,0, and "-1-5" has three parts.
 */
export function withTypableLocations(
  { field, steps }: Script,
  gameTyping: GameTyping,
): Script {
  const typable = steps.map((step) => {
    const { separator, origin } = typingOf(gameTyping, step.kind);
    const canType = (number: number): boolean =>
      separator === ""
        ? `${number + origin}`.length === 1
        : !`${number + origin}`.includes(separator);
    const refused = step.refused?.filter((location) => location.every(canType));
    return { ...step, refused };
  });
  return { field, steps: typable };
}

const COMMAND_NUMBERS = { reveal: 1, flag: 2, unflag: 3 };
export const QUIT = "4\n";

export const linesOf = (lines: readonly string[]): string =>
  lines.map((line) => `${line}\n`).join("");

/**
 * What a person would type to play a script, or its first `count` steps, and to
 * leave the program.
 */
export function inputOf(
  script: ExpectedGame,
  gameTyping: GameTyping,
  count = script.steps.length,
): string {
  const steps = script.steps.slice(0, count);
  const { status } = script.games[steps.length];
  const lines = [...gameTyping.opening];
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
      const location = numbers.join(typing.separator);
      lines.push(typing.hasBrackets ? `(${location})` : location);
      if (gameTyping.pausesOnRefusal) lines.push("");
    }
    if (gameTyping.pausesOnRefusal) lines.pop();
    if (typing.confirmation) lines.push(typing.confirmation);
    if (typing.pauses) lines.push("");
  }
  const exit = gameTyping.exits?.[status];
  // After the last move an empty line could be taken for "play again".
  if (exit && status !== "playing" && lines.at(-1) === "") lines.pop();
  if (status === "playing") lines.push("4");
  return linesOf([...lines, ...exit ?? []]);
}

/**
 * A correct program may loop for ever at the end of input, so we send more than
 * it can need. The last answer is repeated for pauses that may take it. A 4 is a
 * valid row, column and answer to a pause, and at the menu it means Quit, so a
 * run of them ends a game from any state.
 */
export function closingInput(
  { exits }: GameTyping,
  status: Game["status"] = "playing",
): string {
  const again = (answers?: readonly string[]): string =>
    linesOf(answers?.slice(-1) ?? []).repeat(3);
  const quit = QUIT.repeat(8) + linesOf(exits?.playing ?? []);
  return again(exits?.[status]) + (quit + again(exits?.playing)).repeat(2);
}
