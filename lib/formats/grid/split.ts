// Splits a text into boards.

import { InputError, type Level, LEVELS, MAX_SIDE } from "../../board/mod.ts";
import { attempt, type Line, lineError } from "../../text/mod.ts";
import type { ReadOptions } from "../content.ts";
import { headingOf } from "./axes.ts";
import { mayBeRule } from "./frame.ts";
import { type Grid, isSpacer, MAP_ADVICE, tooLarge, wordsOf } from "./grid.ts";
import { numbersIn } from "./header.ts";
import { chosen, type GridLayout, layoutsOf } from "./layouts.ts";
import { symbolsNamed, withoutMarkup } from "./markup.ts";
import { areLetteredRows, isFigures, isProse, isShortName } from "./prose.ts";
import { named } from "./symbols.ts";

interface DrawnBoard {
  readonly lines: readonly Line[];
  readonly layouts: readonly GridLayout[];
}

/** The lines of one board, and the lines of text around them. */
export interface BoardText extends DrawnBoard {
  readonly above: readonly Line[];
  readonly below: readonly Line[];
}

/** A full row, quoted and generously padded, is far shorter than this. */
const MAX_LINE_LENGTH = 64 * MAX_SIDE;
const MAX_LINES = 50_000;
const FENCE = /^[\s>]{0,20}(?:```|~~~(?=[a-z]))(?:[a-z][\w+]*)?\s*$/;

/** Text, fences and size lines part boards. So may empty lines and rules. */
export function boardsOf(
  source: Iterable<Line>,
  options: ReadOptions,
): BoardText[] {
  const symbols = symbolsNamed(options.bomb ?? options.hidden ?? "");
  const lines = cleanLines(source), boards: BoardText[] = [];
  let above: Line[] = [], body: Line[] = [], rows: string[] = [];
  const endBlock = (): void => {
    // A post's "---" is no board of one row, unless it is the whole text.
    const isRule = rows.length === 1 && mayBeRule(rows[0]) &&
      lines.length > body.length;
    if (isRule) above.push(...withoutGaps(body));
    else if (rows.length > 0) {
      boardsIn(body, symbols, options).forEach((board) =>
        boards.push({ ...board, above, below: above = [] })
      );
    }
    [body, rows] = [[], []];
  };
  lines.forEach((line, i) => {
    const [text] = line;
    const next = lines.slice(i + 1, i + 5).find(([one]) => /[^ +=]/.test(one));
    const isPastBoard = /^[\d ]+$/.test(text) && numbersIn(text).length > 1 &&
      hasAllRows(rows, text);
    const isSkipped = (isPastBoard && !/[1-9]/.test(text)) ||
      isText(line, next?.[0] ?? "", rows.at(-1), symbols);
    if (isPastBoard || isSkipped || text === "```") endBlock();
    if (isSkipped) above.push(line);
    else if (text !== "```" && body.push(line) && !isSpacer(text)) {
      rows.push(text);
    }
  });
  endBlock();
  if (boards.length === 0) throw noBoard(above);
  // One row is too little to be a board among others, without a size or a number.
  const lone = boards.find(({ lines, above }) =>
    lines.length === 1 && !above.some(([text]) => /\d/.test(text))
  );
  if (!lone || boards.length === 1) return boards;
  const [[, row]] = lone.lines,
    [parting] = lone === boards[0] ? lone.below : lone.above;
  const cause = `text parts the row on line ${row} from the others`;
  throw lineError(parting?.[1] ?? row, cause, MAP_ADVICE);
}

function noBoard([first, second]: readonly Line[]): InputError {
  if (!first) return new InputError("the file is empty", MAP_ADVICE);
  const [fields, next] = [first, second].map((one) => one?.[0].split(/[,;\t]/));
  const word = fields.findIndex((field) => isProse(field));
  const cause = fields.length > 2 && word >= 0 && next?.length === fields.length
    ? `value ${word + 1} is ${named(fields[word].trim())}, which is no cell`
    : `${named(first[0].trim())} has no row of a board below it`;
  return lineError(first[1], cause, MAP_ADVICE);
}

function cleanLines(source: Iterable<Line>): Line[] {
  const lines: Line[] = [];
  for (const [text, line] of source) {
    const fitting = text.length > MAX_LINE_LENGTH ? text.trim() : text;
    if (fitting.length > MAX_LINE_LENGTH) throw tooLarge(line, "columns");
    if (lines.length === MAX_LINES) {
      const cause = `a file of drawn boards may have only ${MAX_LINES} lines`;
      throw lineError(
        line,
        cause,
        "The jsonl format holds any number of boards.",
      );
    }
    lines.push([FENCE.test(fitting) ? "```" : withoutMarkup(fitting), line]);
  }
  return lines;
}

function isText(
  line: Line,
  next: string,
  rowAbove: string | undefined,
  named: string,
): boolean {
  const [text] = line;
  if (areLetteredRows(text, next) || areLetteredRows(rowAbove, text)) {
    return false;
  }
  if (isProse(text, named)) return !headingOf(line)?.isSure;
  if (rowAbove !== undefined || next === "") return false;
  // An exercise may first say how many boards follow.
  const count = numbersIn(text), size = numbersIn(next);
  const isCount = count.length === 1 && count[0] < 100 && size.length > 1 &&
    Math.max(...size) > 1 && size[0] > 0 &&
    !headingOf([next, 0])?.isSure;
  // MATLAB shows the name that was typed, and then "name =".
  return isCount || isFigures(text, next) ||
    (isShortName(text, next) && !named.includes(text.trim()[0])) ||
    (isProse(next) && next.trim() === `${text.trim()} =`);
}

/** Whether lines are a size line and its rows, so that `next` starts another board. */
function hasAllRows(lines: readonly string[], next: string): boolean {
  const size = numbersIn(lines[0]), [first, second] = size;
  if (size.length < 2 || lines.length < 2 || size[2] > first * second) {
    return false;
  }
  const words = wordsOf(lines[1]), height = lines.length - 1;
  const width = words.length === 1 ? words[0].length : words.length;
  // A corner cell cannot show more than 2, so smaller numbers may be a row.
  const mayBeRow = words.length === size.length && first <= 2 &&
    (height === 1 || /[^01\s,;]/.test(lines[1]) ||
      Math.max(...size, ...numbersIn(next)) <= 2);
  const isTurned = height === second && width === first &&
    wordsOf(next).length !== words.length;
  return !mayBeRow && ((height === first && width === second) || isTurned);
}

/** Takes out empty lines. Spaces as long as a row beside them may be cells. */
function withoutGaps(body: readonly Line[]): Line[] {
  return body.filter(([text], i) =>
    /[^ ]/.test(text) || (text.length > 1 &&
      [body[i - 1], body[i + 1]].some((line) =>
        line?.[0].length === text.length
      ))
  );
}

/** The pieces between empty lines, and between rules made of these signs. */
function piecesOf(body: readonly Line[], signs: readonly string[]): Line[][] {
  const kept = new Set(withoutGaps(body)), pieces: Line[][] = [[]];
  for (const line of body) {
    const [text] = line, piece = pieces.at(-1)!;
    const isRule = signs.some((s) => text.includes(s.repeat(3))) &&
      !text.includes("|") &&
      mayBeRule(text);
    if (kept.has(line) && !isRule) piece.push(line);
    // Column names belong to the rows below them.
    else if (piece.length > 3 || !headingOf(piece.at(-1) ?? line)?.isSure) {
      pieces.push([]);
    }
  }
  return pieces.filter((piece) => piece.some(([text]) => !isSpacer(text)));
}

/** Lines with no text between them are one board, or one for each piece. */
function boardsIn(
  body: readonly Line[],
  symbols: string,
  options: ReadOptions,
): DrawnBoard[] {
  const drawn = (lines: Line[]): DrawnBoard => ({
    lines,
    layouts: layoutsOf(lines, symbols),
  });
  const rows = body.filter(([text]) => !mayBeRule(text));
  const unused = [..."-=_~─═"].filter((s) =>
    !rows.some(([r]) => r.includes(s))
  );
  for (const pieces of [piecesOf(body, []), piecesOf(body, unused)]) {
    if (pieces.length < 2 || pieces.some(({ length }) => length < 2)) continue;
    const boards = attempt(() => pieces.map(drawn));
    if (boards instanceof InputError) continue;
    const isDressed = ({ layouts }: DrawnBoard): boolean =>
      layouts.some(({ header, heading }) => header ?? heading?.isSure);
    if (boards.every(isDressed)) return boards;
    const grids = boards.map(({ layouts }) => layouts[0].grid);
    const several = areSeveral(grids, body), [{ rows, cols }] = grids;
    if (several === false) continue;
    const one = attempt(() => drawn(withoutGaps(body)));
    if (one instanceof InputError) return boards;
    // A header, or the names of the rows, show that the pieces belong together.
    if (one.layouts.some((l) => l.header ?? l.afterNames)) return [one];
    const names = [
      `one map of ${rows * grids.length}x${cols}`,
      `${grids.length} maps of ${rows}x${cols}`,
    ];
    const line = pieces[1][0][1] - 1;
    if (several && one.layouts.some(({ grid }) => hasEmptyRow(grid, line))) {
      const ways = ["one board with an empty row", `${grids.length} boards`];
      return chosen(ways, line, options) ? boards : [one];
    }
    return several || chosen(names, line, options) ? boards : [one];
  }
  return [drawn(withoutGaps(body))];
}

/** Whether a rule could be a row of empty cells, because only numbers touch it. */
function hasEmptyRow({ cells, cols, lines }: Grid, line: number): boolean {
  const row = lines.indexOf(line), sign = cells[row * cols];
  const near = cells.slice((row - 1) * cols, (row + 2) * cols);
  return row > 0 && /^[1-8]+$/.test(near.replaceAll(sign, ""));
}

/**
 * Whether the grids of some pieces are several boards. People also leave empty
 * lines between the rows of one board. It is undefined if both are likely.
 */
function areSeveral(
  grids: readonly Grid[],
  body: readonly Line[],
): boolean | undefined {
  const [{ rows, cols }] = grids;
  if (grids.some((grid) => grid.cols !== cols)) return true;
  const levelWith = (height: number): Level | undefined =>
    Object.values(LEVELS).find((one) =>
      one.rows === height && one.cols === cols
    );
  const level = levelWith(grids.reduce((sum, grid) => sum + grid.rows, 0));
  const areTall = grids.every((grid) => grid.rows >= 3);
  if (grids.some(({ symbols }) => /[^01]/.test(symbols.join("")))) {
    return areTall && !level;
  }
  const mines = grids.map(({ cells }) => cells.replaceAll("0", "").length);
  if (grids.some((grid) => grid.rows !== rows) || mines.includes(0)) {
    return false;
  }
  // The maps that mapgen prints together have the same size and mine total.
  const isAsPrinted = areTall || body.every(([text]) => /^$|\d $/.test(text));
  if (isAsPrinted && mines.every((count) => count === mines[0])) {
    return level?.mines === mines[0] * grids.length ? undefined : true;
  }
  if (level || !areTall) return false;
  return levelWith(rows) || (rows === cols && rows >= 5) ? true : undefined;
}
