import type { Game } from "../../../game/mod.ts";
import { boardOf, isOnEdge, SIZE } from "../../board.ts";
import { GAME_CHECKS, gameJudgingOf } from "../../checks.ts";
import {
  boardsIn,
  hasCellsOf,
  isShorterThanBoard,
  lastLines,
  type PrintedLayout,
  type PrintedTurn,
  refusalsIn,
  turnsOf,
} from "../../read/mod.ts";
import { breakdownOf, type ProgramRun } from "../../run/mod.ts";
import {
  closest,
  compareBoards,
  flagLimit,
  translated,
  wasUnflagged,
} from "./compare_boards.ts";
import { earlyEnd, judgeLoss, missedWin, type ReadTurn } from "./endings.ts";
import type { FaultAtStep, GameFault } from "./fault.ts";
import type { ExpectedGame, GameTyping, ScriptStep } from "./script.ts";

/** What the marker has learned about how one program prints and reads. */
export interface ProgramHabits {
  readonly layout: PrintedLayout;
  readonly prompt: RegExp;
  /** How many prompts are printed before the first board. */
  readonly skipped: number;
  readonly gameTyping: GameTyping;
  /** The words with which the program asks for a location. */
  readonly question?: string;
}

/** How one run compares with the engine. */
export interface RunComparison {
  /** The faults, in the order in which they were seen. */
  readonly findings: readonly FaultAtStep[];
  /**
   * Whether every step was seen, or why not: the game went wrong ("derailed"),
   * or a board could not be read.
   */
  readonly reach: "end" | "derailed" | "unreadable";
}

/**
 * Follows a run turn by turn, up to the first step that goes wrong. After that
 * step the program is reading input that was meant for another question, so
 * nothing that it does is counted against it, not even a crash.
 */
export function compareRun(
  script: ExpectedGame,
  run: ProgramRun,
  habits: ProgramHabits,
): RunComparison {
  const { steps, games } = script;
  const { prompt, skipped, layout } = habits;
  const turns = turnsOf(run.output, prompt, skipped, games.length + 1);
  const findings: FaultAtStep[] = [];
  for (const [count, game] of games.entries()) {
    const turn = turns[count] ?? { text: "", goesOn: false };
    const boards = boardsIn(turn.text, layout)
      .map((board) => translated(board, game, layout));
    // Cells are read by their columns, so correct cells that are out of line
    // would look wrong. We call such a board unreadable instead.
    const wanted = boardOf(game);
    const isOutOfLine = turn.goesOn && !boards.includes(wanted) &&
      hasCellsOf(wanted, turn.text, layout);
    if (isOutOfLine) return { findings, reach: "unreadable" };
    const played = steps.slice(0, count);
    const faults = judgeTurn({ ...turn, boards }, game, played, run);
    if (faults === "unreadable") return { findings, reach: faults };
    for (const fault of faults) {
      findings.push({ ...asRefusal(fault, played), steps: count });
    }
    if (faults.some((fault) => fault.derails)) {
      return { findings, reach: "derailed" };
    }
  }
  const fault = games[steps.length].status === "playing" &&
    judgeQuit(turns[games.length], run, habits);
  if (fault) findings.push({ ...fault, steps: games.length });
  return { findings, reach: "end" };
}

function judgeTurn(
  turn: ReadTurn,
  game: Game,
  steps: readonly ScriptStep[],
  run: ProgramRun,
): GameFault[] | "unreadable" {
  const step = steps.at(-1);
  const refusals = refusalsIn(turn.text);
  if (step && !step.refused?.length && refusals > 0) {
    const isDone = turn.boards.includes(boardOf(game));
    return [{ ...wrongRefusal(steps, turn), derails: !isDone || !turn.goesOn }];
  }
  const breakdown = !turn.goesOn && breakdownFault(turn, run);
  if (breakdown) return [breakdown];
  if (game.status === "lost") {
    const fault = judgeLoss(turn, game);
    if (fault === "unreadable") return fault;
    return fault ? [{ ...fault, derails: true }] : [];
  }
  if (game.status === "won" && !turn.goesOn) return [];
  if (!turn.goesOn) return step ? [earlyEnd(turn, game, steps)] : "unreadable";

  const actual = closest(turn.boards, boardOf(game));
  const faults = actual ? compareBoards(actual, game, steps) : [];
  if (faults.some((fault) => fault.derails)) return faults;
  if (game.status === "won") return [missedWin(game, steps, actual)];
  if (actual === undefined) {
    if (!isShorterThanBoard(turn.text, SIZE.rows)) return "unreadable";
    return [{
      check: "board",
      what: "no board is printed",
      cause: "the board must be printed before every prompt",
      unless: flagLimit(steps),
      derails: true,
    }];
  }

  const seen = { text: turn.text, errors: run.errors, game, step };
  for (const check of GAME_CHECKS) {
    const fault = gameJudgingOf(check).eachTurn?.(seen);
    if (fault) faults.push({ ...fault, check });
  }
  return faults;
}

export function breakdownFault(
  turn: PrintedTurn,
  run: ProgramRun,
): GameFault | undefined {
  const breakdown = breakdownOf(run);
  return breakdown && {
    check: "runs",
    what: `the program ${breakdown.what}`,
    cause: breakdown.cause,
    printed: lastLines(run.limit ? turn.text : run.errors),
    derails: true,
  };
}

function wrongRefusal(
  steps: readonly ScriptStep[],
  turn: PrintedTurn,
): GameFault {
  const { kind, cell } = steps.at(-1)!;
  const seen = {
    what: 'a good location gets "Invalid Location"',
    unless: flagLimit(steps),
    printed: turn.text.match(/.{0,60}invalid\s+location/i)?.[0],
  };
  if (wasUnflagged(cell, steps.slice(0, -1))) {
    const cause = "after Un-Flag the cell still counts as flagged";
    return { ...seen, check: "unflag", cause };
  }
  return isOnEdge(cell)
    ? { ...seen, check: "invalid-location", cause: "a bound is off by one" }
    : { ...seen, check: kind, cause: "the test of the cell's state is wrong" };
}

/**
 * When a step goes wrong after a bad location was typed, the handling of that
 * location is blamed.
 */
function asRefusal(fault: GameFault, steps: readonly ScriptStep[]): GameFault {
  const refused = steps.at(-1)?.refused?.[0];
  if (!refused || !fault.derails || fault.check === "runs") return fault;
  const [row, col] = refused;
  const isInside = row >= 0 && row < SIZE.rows && col >= 0 && col < SIZE.cols;
  const test = isInside ? "the cell's state is" : "the bounds are";
  return {
    ...fault,
    check: "invalid-location",
    what: "the second location is not the one that is played",
    cause: fault.printed !== undefined || !fault.actual || !isInside
      ? `${test} not tested, or the program does not ask for a location again`
      : `${test} not tested, or the program goes back to the menu`,
    unless: undefined,
  };
}

function judgeQuit(
  turn: PrintedTurn,
  run: ProgramRun,
  { question }: ProgramHabits,
): GameFault | undefined {
  if (question && turn.text.trimStart().startsWith(question)) {
    const cause = "the location is read before the command is tested";
    return { check: "quit", what: "the program asks for a location", cause };
  }
  if (!turn.goesOn && refusalsIn(turn.text) === 0) {
    return breakdownFault(turn, run);
  }
  return {
    check: "quit",
    what: "the program goes on",
    cause: /\bsure\b|confirm|y\/n/i.test(turn.text)
      ? "it asks a question first, where Quit must end it at once"
      : "command 4 does not leave the main loop",
  };
}
