import {
  type Cell,
  cellsWhere,
  FLAG,
  HIDDEN,
  neighbours,
} from "../../../board/mod.ts";
import type { Game } from "../../../game/mod.ts";
import { boardOf, ROWS, SIZE } from "../../board.ts";
import type { GameCheck } from "../../checks.ts";
import {
  isShorterThanBoard,
  lastLines,
  newPieces,
  type PrintedTurn,
} from "../../read/mod.ts";
import { closest } from "./compare_boards.ts";
import type { GameFault } from "./fault.ts";
import { hasCascadeAtEdge, type ScriptStep } from "./script.ts";

/** A turn with the boards that can be read out of it. */
export interface ReadTurn extends PrintedTurn {
  readonly boards: string[];
  /** The text in which the program shows this turn's count of flags. */
  readonly countText: string;
  /** What the program prints at its start, and in ordinary turns. */
  readonly knownText: string;
}

/** The end of a turn, without the legend and questions that every turn has. */
const lastWordsOf = ({ text, knownText }: ReadTurn): string =>
  newPieces(text.slice(-4000), knownText).join("\n");

/** A lost game may show its safe cells or not, and leave flags on its bombs. */
export function judgeLoss(
  turn: ReadTurn,
  game: Game,
): GameFault | "unreadable" | undefined {
  const { field, cells, exploded } = game;
  const actual = closest(turn.boards, boardOf(game));
  const fault = (
    what: string,
    cause: string,
    isMisread = false,
  ): GameFault => ({
    check: "loss",
    what,
    cause,
    actual,
    unless: isMisread ? ["hints"] : [],
  });
  if (turn.goesOn) {
    return actual?.includes("*") === false
      ? fault(
        "the bomb does not explode",
        "the cell is not tested for a bomb",
        true,
      )
      : fault(
        "the game is lost, but the program does not end",
        "the main loop does not end at a bomb",
      );
  }
  const isRight = (mark: string, cell: Cell): boolean =>
    !field.mined[cell] ? mark !== "*" : mark === "*" ||
      (cells[cell] === FLAG && mark !== ".") ||
      (cell === exploded && field.mines > 1 && !/[. \dF]/.test(mark));
  const showsAll = (board: string): boolean => board.split("").every(isRight);
  if (turn.boards.some(showsAll) || hasStarsByRow(turn.text, game)) return;
  if (actual === undefined) {
    return isShorterThanBoard(turn.text, SIZE.rows)
      ? fault("no map is printed", "the program ends before it prints the map")
      : "unreadable";
  }
  const stars = cellsWhere(field, (cell) => actual[cell] === "*");
  if (stars.some((cell) => !field.mined[cell])) {
    return fault(
      "a safe cell is drawn as a bomb",
      "map.txt is read wrongly",
      true,
    );
  }
  return fault(
    `the map shows ${stars.length} of the ${field.mines} bombs as "*"`,
    stars.length === 1
      ? "only the bomb that was hit is shown"
      : "the last board does not draw each bomb as *",
  );
}

/**
 * Whether each row has the right number of stars. The last map is often printed
 * by other code, in a layout that we have not learned.
 */
function hasStarsByRow(text: string, { field, cells }: Game): boolean {
  const stars = text.split("\n").map((line) => line.split("*").length - 1);
  const ranges = ROWS.map((row) => {
    const bombs = cellsWhere(
      field,
      (cell) => field.mined[cell] === 1 && Math.floor(cell / SIZE.cols) === row,
    );
    return [bombs.filter((cell) => cells[cell] !== FLAG).length, bombs.length];
  });
  return [1, 2].some((stride) =>
    stars.some((_, top) =>
      ranges.every(([least, most], row) =>
        stars[top + row * stride] >= least && stars[top + row * stride] <= most
      )
    )
  );
}

/** The number of bombs that a program may wrongly take for granted. */
const USUAL_BOMBS = 10;

/**
 * The checks whose failure could also explain a wrong win, because the win may
 * be tested with the same wrong count or state. The list is kept short, so that
 * one fault does not excuse another.
 */
function otherCausesOfWin(
  game: Game,
  steps: readonly ScriptStep[],
): GameCheck[] {
  const causes: GameCheck[] = hasCascadeAtEdge(game) ? ["reveal", "hints"] : [];
  if (steps.some(({ kind }) => kind === "unflag")) {
    return [...causes, "flags-left", "unflag"];
  }
  const mayMiscount = game.field.mines !== USUAL_BOMBS ||
    steps.some(({ refused }) => refused?.length);
  return mayMiscount ? [...causes, "flags-left"] : causes;
}

export function missedWin(
  game: Game,
  steps: readonly ScriptStep[],
  actual: string | undefined,
  turn: ReadTurn,
): GameFault {
  return {
    check: "win",
    what: "the game is won, but the program does not end",
    cause: /\byou (have )?(win|won)\b|congrat/i.test(lastWordsOf(turn))
      ? "the win is announced, but the main loop does not end there"
      : steps.at(-1)!.kind === "flag"
      ? "the win is not tested after a flag, or its test is never true"
      : "the win is not tested after a reveal, or the open cells are counted wrongly",
    unless: otherCausesOfWin(game, steps),
    derails: true,
    actual,
  };
}

const WIN_WORDS =
  /\b(win|wins|winner|won|clear(ed)?)\b|congrat|victor|well done/i;
const LOSS_WORDS = /\b(lose|lost|loser|boom|hit|dead|died?)\b|explo|stepped/i;
/** Unlike the words above, these cannot be part of a message for a win. */
const SAYS_LOST =
  /\byou (lose|lost|died)\b(?! (0|no)\b)|\byou (hit|stepped on) an? (\w+ ?)?(bomb|mine)|(?<!\w )\bboom\b/i;
/** This whole sentence cannot be part of a message for a loss. */
const SAYS_WON = /(?<![\w,] )\byou (have )?(win|won)( the game)? *([!.]|$)/im;

export const saysWon = (turn: ReadTurn): boolean =>
  WIN_WORDS.test(lastWordsOf(turn));

/** A game that ends at its loss may print any words, except that it was won. */
export function judgeLossWords(turn: ReadTurn): GameFault[] {
  if (!SAYS_WON.test(lastWordsOf(turn).replace(/congrat\w+,? /gi, ""))) {
    return [];
  }
  return [{
    check: "loss",
    what: "the game is lost, but the program says that it is won",
    cause: "the message for a win is printed at a loss too",
    printed: lastLines(turn.text, 2),
    unless: ["win"],
  }];
}

/** A game that ends at its win may print any words, except that it was lost. */
export function judgeWin(
  turn: ReadTurn,
  { kind }: ScriptStep,
): GameFault[] {
  if (saysWon(turn) || !SAYS_LOST.test(lastWordsOf(turn))) return [];
  return [{
    check: "win",
    what: "the game is won, but the program says that it is lost",
    cause: "the message for a loss is printed at a win too",
    printed: lastLines(turn.text, 2),
    unless: [kind],
    derails: true,
  }];
}

/**
 * A program that ends without a message before this many steps is unlikely to
 * think that it has won.
 */
const STEPS_TO_A_WIN = 5;

/** Why a program ended after the last of `steps`, while the game goes on. */
export function earlyEnd(
  turn: ReadTurn,
  game: Game,
  steps: readonly ScriptStep[],
): GameFault {
  const { kind, cell } = steps.at(-1)!;
  const wanted = boardOf(game);
  const actual = closest(turn.boards, wanted);
  const seen = { actual, printed: lastLines(turn.text, 2), derails: true };
  const stars = cellsWhere(SIZE, (cell) => actual?.[cell] === "*");
  const isClaimed = saysWon(turn);
  // A program may show its bombs at a win too, with words that we do not know.
  const count = (mine: number, shown: number): number =>
    cellsWhere(
      SIZE,
      (c) => game.field.mined[c] === mine && game.cells[c] === shown,
    ).length;
  const isNearWin = !LOSS_WORDS.test(lastWordsOf(turn)) &&
    (count(0, HIDDEN) <= 1 || count(1, FLAG) === game.field.mines);
  if (stars.length > 0 && !isClaimed && !isNearWin) {
    const what = "the game is lost, though no bomb was revealed";
    if (stars.some((star) => star !== cell && !game.field.mined[star])) {
      const cause = "map.txt is read wrongly. It has 9 rows of 10 values";
      return { ...seen, check: "hints", what, cause };
    }
    const cause = stars.includes(cell)
      ? "the test for a bomb is always true: did you write = instead of ==?"
      : "the test for a bomb is made on the wrong cell or command";
    return { ...seen, check: kind, what, cause };
  }
  const what = "the program ends, though the game is not won";
  const isLate = steps.length >= STEPS_TO_A_WIN || wanted.includes(" ");
  if (!isClaimed && !isNearWin && !(isLate && actual)) {
    const cause = "a break or return leaves the main loop after this command";
    return { ...seen, check: kind, what, cause, unless: ["win", "hints"] };
  }
  const cause = kind === "flag"
    ? "flags alone win the game, but every safe cell must be revealed too"
    : "the open cells are counted wrongly, or the test for a win is true too early";
  // A cascade that goes too far may really have opened every safe cell.
  const maySpread = kind === "reveal" &&
    neighbours(SIZE, cell).some((next) => !game.field.mined[next]);
  const unless = otherCausesOfWin(game, steps);
  if (maySpread) unless.push("reveal", "hints");
  // Bombs without a word of a win may also be a loss that this command caused.
  if (stars.length > 0 && !isClaimed) unless.push(kind);
  return { ...seen, check: "win", what, cause, unless };
}
