import type { Game } from "../../../game/mod.ts";
import { boardOf, isOnEdge, SIZE } from "../../board.ts";
import { GAME_CHECKS, gameJudgingOf } from "../../checks.ts";
import {
  besideBoards,
  boardsIn,
  hasBareRefusal,
  hasCellsOf,
  isQuestion,
  isShorterThanBoard,
  lastLines,
  newText,
  PAUSE,
  type PrintedLayout,
  type PrintedTurn,
  refusalsIn,
  turnsOf,
  withoutUsualMentions,
  yesIn,
} from "../../read/mod.ts";
import { breakdownOf, isInputTrouble, type ProgramRun } from "../../run/mod.ts";
import {
  closest,
  compareBoards,
  flagLimit,
  translated,
  wasUnflagged,
} from "./compare_boards.ts";
import {
  earlyEnd,
  judgeLoss,
  judgeLossWords,
  judgeWin,
  missedWin,
  type ReadTurn,
  saysWon,
} from "./endings.ts";
import { type FaultAtStep, type GameFault, isMoveRight } from "./fault.ts";
import type { ExpectedGame, GameTyping, ScriptStep } from "./script.ts";
import { secrecyJudge } from "./secrecy.ts";
import { abilitiesIn, type Ability, CLEAR_COUNT } from "./seen.ts";
import { judgeFlagCount, showsFlagCount } from "./turn_checks.ts";

/** What the marker has learned about how one program prints and reads. */
export interface ProgramHabits {
  readonly layout: PrintedLayout;
  readonly prompt: RegExp;
  /** How many prompts are printed before the first board. */
  readonly skipped: number;
  readonly gameTyping: GameTyping;
  /** The words with which the program asks for a location. */
  readonly question?: string;
  /** What it prints in ordinary turns, once that is known. */
  readonly usualText: string;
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
  /** What the run shows to work. */
  readonly seen: ReadonlySet<Ability>;
  /** The last turn that was judged. */
  readonly lastTurn: PrintedTurn;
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
  const { prompt, skipped, layout, usualText } = habits;
  const turns = turnsOf(run.output, prompt, skipped, games.length + 1)
    .map((turn) => ({
      ...turn,
      text: withoutUsualMentions(turn.text, usualText),
    }));
  const turnAt = (count: number): PrintedTurn =>
    turns[count] ?? { text: "", goesOn: false };
  const findings: FaultAtStep[] = [];
  const seen = new Set<Ability>();
  const stop = (
    reach: RunComparison["reach"],
    count: number,
  ): RunComparison => (
    { findings, reach, seen, lastTurn: turnAt(count) }
  );
  const judgeSecrecy = secrecyJudge(script, run, habits);
  // After its game, a program may go back to its title and instructions.
  const knownText = `${turnAt(0).text}\n${usualText}`;
  const countTextAt = countTexts(turns, games, layout);
  for (const [count, game] of games.entries()) {
    const printed = turnAt(count);
    const boards = boardsIn(printed.text, layout)
      .map((board) => translated(board, game, layout));
    const countText = countTextAt(count);
    const turn = { ...printed, boards, countText, knownText };
    // Cells are read by their columns, so correct cells that are out of line
    // would look wrong. We call such a board unreadable instead.
    const wanted = boardOf(game);
    const isOutOfLine = turn.goesOn && game.status !== "lost" &&
      !boards.includes(wanted) &&
      hasCellsOf(wanted, turn.text, layout);
    if (isOutOfLine) return stop("unreadable", count);
    const played = steps.slice(0, count), before = games[count - 1];
    const ended = endedAndAsked(turn, game, played, run, habits);
    const faults = ended ?? judgeTurn(turn, game, played, run, habits, before);
    if (faults === "unreadable") return stop(faults, count);
    if (before) {
      abilitiesIn(turn, steps[count - 1], [before, game], faults)
        .forEach((ability) => seen.add(ability));
    }
    const derails = faults.some((fault) => fault.derails);
    if (!derails && turn.goesOn) faults.push(...judgeSecrecy(turn, count));
    else if (derails && before) {
      faults.unshift(...besideWrongFlag(turn, game, steps[count - 1], faults));
    }
    const doubt = derails
      ? (count > 1 && !steps[count - 2].refused?.length
        ? unknownPause(turnAt(count - 1), habits)
        : undefined) ??
        (ended ? undefined : unknownQuestion(turn, game, habits))
      : undefined;
    // A refused move can look accepted, if the input after it happens to open
    // the same cells. The program is then out of step with our input.
    const mayBeOutOfStep = findings.some(({ isWrongRefusal }) =>
      isWrongRefusal
    ) &&
      !hasBareRefusal(usualText);
    for (const fault of faults) {
      const finding = { ...asRefusal(fault, played), steps: count, doubt };
      const unless = [...finding.unless ?? [], "invalid-location"] as const;
      findings.push(
        mayBeOutOfStep && fault.derails ? { ...finding, unless } : finding,
      );
    }
    if (derails) return stop("derailed", count);
  }
  if (games[steps.length].status !== "playing") {
    return stop("end", steps.length);
  }
  const fault = judgeQuit(turnAt(games.length), run, habits);
  if (fault) findings.push({ ...fault, steps: games.length });
  // A crash ends the program too, and "runs" pays for it.
  if (!fault || (fault.check === "runs" && !run.limit)) seen.add("quit");
  return stop("end", games.length);
}

/** Gives the text in which a program shows the count of flags, for each turn. */
function countTexts(
  turns: readonly PrintedTurn[],
  games: readonly Game[],
  layout: PrintedLayout,
): (count: number) => string {
  const textAt = (count: number): string => turns[count]?.text ?? "";
  // A count that is printed after the prompt starts the next turn's text.
  const afterPrompt = (count: number): string =>
    textAt(count + 1).trimStart().split("\n", 1)[0];
  const isAfterPrompt = !showsFlagCount(textAt(0), games[0]) &&
    showsFlagCount(afterPrompt(0), games[0]);
  return (count) => {
    const { field, flags } = games[count];
    if (field.mines - flags >= CLEAR_COUNT) {
      return textAt(isAfterPrompt ? count + 1 : count);
    }
    return `${besideBoards(textAt(count), layout)}\n${afterPrompt(count)}`;
  };
}

/**
 * A program that ends its game too early may then ask "Play again?", and take
 * the next moves for answers. The fault is the early end, and not the new game
 * or the lack of input that follows.
 */
function endedAndAsked(
  turn: ReadTurn,
  game: Game,
  steps: readonly ScriptStep[],
  run: ProgramRun,
  { usualText }: ProgramHabits,
): GameFault[] | undefined {
  if (game.status !== "playing" || steps.length === 0) return;
  if (refusalsIn(turn.text) > 0 && !steps.at(-1)!.refused?.length) return;
  const isFresh = (board: string): boolean => /^\.+$/.test(board);
  const mayHaveEnded = turn.goesOn
    ? turn.boards.some(isFresh) && !isFresh(boardOf(game))
    : run.limit !== undefined || isInputTrouble(run);
  if (!mayHaveEnded || !isQuestion(newText(turn.text, usualText))) return;
  const boards = turn.boards.filter((board) => !isFresh(board));
  return [earlyEnd({ ...turn, boards }, game, steps)];
}

/** A pause that we did not expect may have taken the next command. */
function unknownPause(
  { text }: PrintedTurn,
  { usualText }: ProgramHabits,
): string | undefined {
  return PAUSE.test(text) && usualText && !PAUSE.test(usualText)
    ? "it waits for a key after some moves only"
    : undefined;
}

/** A question that we did not expect may have taken the rest of the move. */
function unknownQuestion(
  { text, goesOn }: PrintedTurn,
  { status }: Game,
  { usualText }: ProgramHabits,
): string | undefined {
  const isAsked = goesOn && status === "playing" &&
    yesIn(text) !== undefined && yesIn(usualText) === undefined;
  return isAsked
    ? "it asks a question of its own after some moves only"
    : undefined;
}

/**
 * A Flag or Un-Flag that draws the wrong cell does not excuse a count that fits
 * neither our board nor the program's own.
 */
function besideWrongFlag(
  turn: ReadTurn,
  game: Game,
  step: ScriptStep,
  [{ actual }]: readonly GameFault[],
): GameFault[] {
  const isFlagMove = step.kind !== "reveal" && !step.refused?.length;
  if (!isFlagMove || !turn.goesOn || !actual) return [];
  const asDrawn = { ...game, flags: actual.split("F").length - 1 };
  const fault = judgeFlagCount({ ...turn, errors: "", game, step });
  return fault && !showsFlagCount(turn.countText, asDrawn)
    ? [{ ...fault, check: "flags-left" }]
    : [];
}

function judgeTurn(
  turn: ReadTurn,
  game: Game,
  steps: readonly ScriptStep[],
  run: ProgramRun,
  { usualText }: ProgramHabits,
  before?: Game,
): GameFault[] | "unreadable" {
  const step = steps.at(-1);
  const faults = judgeResult(turn, game, steps, run, before);
  if (!step || step.refused?.length || refusalsIn(turn.text) === 0) {
    return faults;
  }
  const refusal = wrongRefusal(steps, turn);
  const isAccepted = faults !== "unreadable" &&
    (hasBareRefusal(usualText) || wasAccepted(turn, game, step, faults));
  if (!isAccepted) return [{ ...refusal, derails: true }];
  // The move worked, so only the message is wrong. In a longer sentence, the
  // words may be advice or a count of mistakes.
  if (!hasBareRefusal(turn.text)) return faults;
  const cause = "the message is printed even when the location is accepted";
  // After another fault, the message may be for input that came later.
  const unless = [
    ...refusal.unless ?? [],
    ...faults.filter(({ derails }) => derails).map(({ check }) => check),
  ];
  return [{ ...refusal, check: "invalid-location", cause, unless }, ...faults];
}

/** Whether a move was made, although "Invalid Location" was printed for it. */
function wasAccepted(
  { boards, goesOn, text }: ReadTurn,
  game: Game,
  { kind, cell }: ScriptStep,
  faults: readonly GameFault[],
): boolean {
  // A cell at the edge may have been refused, and then opened by a cascade that
  // the next input started.
  const mayBeReached = kind === "reveal" && game.rules.reveal !== "single" &&
    game.cells[cell] === 0 && isOnEdge(cell);
  if (mayBeReached && hasBareRefusal(text)) return false;
  const isOpened = kind === "reveal" && goesOn && !isOnEdge(cell) &&
    boards.some((board) => /[ \d]/.test(board[cell]));
  return isOpened || boards.includes(boardOf(game)) ||
    isMoveRight(faults);
}

/** Judges what a turn shows, apart from a message for a good location. */
function judgeResult(
  turn: ReadTurn,
  game: Game,
  steps: readonly ScriptStep[],
  run: ProgramRun,
  before?: Game,
): GameFault[] | "unreadable" {
  const step = steps.at(-1);
  const breakdown = !turn.goesOn && breakdownFault(turn, run);
  if (breakdown) {
    // A program that always breaks down at its end may have ended too early.
    const hasEnded = step && game.status === "playing" &&
      (saysWon(turn) || turn.boards.some((board) => board.includes("*")));
    return [...hasEnded ? [earlyEnd(turn, game, steps)] : [], breakdown];
  }
  if (game.status === "lost") {
    const fault = judgeLoss(turn, game);
    if (fault === "unreadable") return fault;
    return fault
      ? [{ ...asLostBomb(fault, steps), derails: true }]
      : judgeLossWords(turn);
  }
  if (game.status === "won" && !turn.goesOn) return judgeWin(turn, step!);
  if (!turn.goesOn) return step ? [earlyEnd(turn, game, steps)] : "unreadable";

  const actual = closest(turn.boards, boardOf(game));
  const faults = actual ? compareBoards(actual, game, steps, before) : [];
  if (faults.some((fault) => fault.derails)) return faults;
  if (game.status === "won") return [missedWin(game, steps, actual, turn)];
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

  const seen = { ...turn, errors: run.errors, game, step };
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
    isWrongRefusal: true,
    unless: flagLimit(steps),
    printed: turn.text.match(/.{0,60}invalid\s+location/i)?.[0],
  };
  if (wasUnflagged(cell, steps.slice(0, -1))) {
    const cause = "after Un-Flag the cell still counts as flagged";
    return { ...seen, check: "unflag", cause };
  }
  return isOnEdge(cell)
    ? {
      ...seen,
      check: "invalid-location",
      cause: "the test for the edge of the board is wrong by one row or column",
    }
    : {
      ...seen,
      check: kind,
      cause: "the test of whether the cell is hidden, open or flagged is wrong",
    };
}

/** If only a bomb that once had a flag does not go off, Un-Flag is blamed. */
function asLostBomb(fault: GameFault, steps: readonly ScriptStep[]): GameFault {
  const { cell } = steps.at(-1)!;
  const isHarmless = fault.actual?.includes("*") === false;
  if (!isHarmless || !wasUnflagged(cell, steps)) return fault;
  return {
    ...fault,
    check: "unflag",
    cause: "Flag or Un-Flag writes over the bomb in the map",
    unless: ["loss"],
  };
}

/**
 * When a step goes wrong after a bad location was typed, the handling of that
 * location is blamed.
 */
function asRefusal(fault: GameFault, steps: readonly ScriptStep[]): GameFault {
  const [refused, ...more] = steps.at(-1)?.refused ?? [];
  if (!refused || !fault.derails || fault.check === "runs") return fault;
  if (more.length > 0) {
    return {
      ...fault,
      check: "invalid-location",
      what:
        "the result is wrong. The program must refuse each bad location, and then use the good one",
      cause:
        "each new location must go through all the tests again, so put them in one loop",
      unless: undefined,
    };
  }
  const [row, col] = refused;
  const isInside = row >= 0 && row < SIZE.rows && col >= 0 && col < SIZE.cols;
  const test = isInside
    ? "it does not test whether the cell is hidden, open or flagged"
    : "it does not test whether the location is on the board";
  return {
    ...fault,
    check: "invalid-location",
    what:
      "the result is wrong. The program must refuse the bad location, and then use the good one",
    cause: fault.printed !== undefined || !fault.actual || !isInside
      ? `${test}, or it does not ask for a location again`
      : `${test}, or it goes back to the menu instead of asking again`,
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
  if (!turn.goesOn && !hasBareRefusal(turn.text)) {
    return breakdownFault(turn, run);
  }
  return {
    check: "quit",
    what: "the program does not end",
    cause: "command 4 does not leave the main loop",
  };
}
