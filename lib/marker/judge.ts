import type { Game } from "../game/mod.ts";
import {
  closest,
  compareBoards,
  flagLimit,
  translated,
  wasUnflagged,
} from "./compare_boards.ts";
import { earlyEnd, judgeLoss, missedWin, type ReadTurn } from "./endings.ts";
import type { Fault, Finding, Habits } from "./finding.ts";
import { breakdownOf, type Run } from "./program.ts";
import { boardsIn, hasCellsOf } from "./read_boards.ts";
import {
  boardOf,
  isOnEdge,
  type Rehearsal,
  SIZE,
  type Step,
} from "./script.ts";
import {
  isShorterThanBoard,
  lastLines,
  refusalsIn,
  type Turn,
  turnsOf,
} from "./transcript.ts";

/** How one run compares with the engine. */
export interface Judgement {
  /** In the order of the game. */
  readonly findings: readonly Finding[];
  /** Whether every step was seen, or else what stood in the way. */
  readonly reach: "end" | "derailed" | "unreadable";
}

/**
 * Follows a run turn by turn, as far as the first step that goes astray. What
 * comes after that is an answer to input that was meant for another question,
 * so it is never held against the program: not even a crash.
 */
export function judge(script: Rehearsal, run: Run, habits: Habits): Judgement {
  const { steps, games } = script;
  const { prompt, skipped, layout } = habits;
  const turns = turnsOf(run.output, prompt, skipped, games.length + 1);
  const findings: Finding[] = [];
  for (const [count, game] of games.entries()) {
    const turn = turns[count] ?? { text: "", goesOn: false };
    const boards = boardsIn(turn.text, layout)
      .map((board) => translated(board, game, layout));
    // Read by their columns, cells that are out of line would look wrong.
    const wanted = boardOf(game);
    const isCrooked = turn.goesOn && !boards.includes(wanted) &&
      hasCellsOf(wanted, turn.text, layout);
    if (isCrooked) return { findings, reach: "unreadable" };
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
  steps: readonly Step[],
  run: Run,
): Fault[] | "unreadable" {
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

  const isSilent = step?.kind === "reveal" &&
    refusals + refusalsIn(run.errors) < (step.refused?.length ?? 0);
  if (isSilent) {
    faults.push({
      check: "invalid-location",
      what: '"Invalid Location" is not printed for the bad location',
      cause: "the message is missing, or has other words",
    });
  }
  const miscount = judgeCounter(turn.text, game, step);
  return miscount ? [...faults, miscount] : faults;
}

export function breakdownFault(turn: Turn, run: Run): Fault | undefined {
  const breakdown = breakdownOf(run);
  return breakdown && {
    check: "runs",
    what: `the program ${breakdown.what}`,
    cause: breakdown.cause,
    printed: lastLines(run.limit ? turn.text : run.errors),
    derails: true,
  };
}

function wrongRefusal(steps: readonly Step[], turn: Turn): Fault {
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

/** A step that goes astray after a bad location is blamed on that location. */
function asRefusal(fault: Fault, steps: readonly Step[]): Fault {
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

/** Any wording and place will do: the right number has to be there. */
function judgeCounter(
  text: string,
  game: Game,
  step?: Step,
): Fault | undefined {
  const left = game.field.mines - game.flags;
  if (new RegExp(`(?<!\\d)0*${Math.abs(left)}(?!\\d)`).test(text)) return;
  const line = text.match(/^.*(flag|remain|left).*$/gim)
    ?.find((line) => /\d/.test(line));
  const causes = {
    start: "the count must start at the number of bombs in map.txt",
    reveal: "Reveal must leave the count alone",
    flag: "each flag, right or wrong, must take one off the count",
    unflag: "Un-Flag must put one back on the count",
  };
  return {
    check: "flags-left",
    what: `${left} flags remain, and the program does not say so`,
    cause: line === undefined
      ? "the count is not printed each turn"
      : step?.refused?.length
      ? "a refused location must leave the count alone"
      : causes[step?.kind ?? "start"],
    printed: line && lastLines(line),
  };
}

function judgeQuit(
  turn: Turn,
  run: Run,
  { question }: Habits,
): Fault | undefined {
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
