// Reads the boards and positions that are drawn in a text. It lists every reading
// that fits. One is the answer, two are a question, and none is a refusal.

import { InputError } from "../../board/mod.ts";
import { attempt, type Line, lineError, linesOf } from "../../text/mod.ts";
import type { Content, LineRole, ReadOptions } from "../content.ts";
import { arrayLines } from "./arrays.ts";
import { countOf, MAP_ADVICE, symbolError } from "./grid.ts";
import { checkSides, headerInTitle } from "./header.ts";
import { chosen, type GridLayout } from "./layouts.ts";
import { type Meaning, meaningsOf } from "./meaning.ts";
import { WRONG } from "./notations.ts";
import { checkProse } from "./prose.ts";
import { screenPosition } from "./screens.ts";
import { boardsOf, type BoardText } from "./split.ts";
import { legendIn, statedTotal } from "./statements.ts";
import { isFlag, isNumber } from "./symbols.ts";

interface BoardReading extends Meaning {
  readonly layout: GridLayout;
  readonly total?: number;
  /** The lines of text that the reading relies on, and what each one gave. */
  readonly used: ReadonlyMap<Line, LineRole>;
}

/** Word processors end a line in these ways, too. */
// deno-lint-ignore no-control-regex
const SOFT_BREAK = /[\x0b\x85\u2028\u2029]/g;

const POSITION_ADVICE =
  'A position is rows of equal length: "." for a hidden cell, 0 to 8 for an open one.';

export function* parseGrids(
  text: string,
  options: ReadOptions,
): Generator<Content> {
  try {
    yield* contentsIn(text.replace(SOFT_BREAK, "\n"), options);
  } catch (error) {
    // A caller that takes positions has no use for advice about maps.
    const isForMap = error instanceof InputError && error.advice === MAP_ADVICE;
    if (!isForMap || !options.isPossible) throw error;
    throw new InputError(error.message, POSITION_ADVICE);
  }
}

const namesSymbols = ({ bomb, hidden }: ReadOptions): boolean =>
  (bomb ?? hidden) !== undefined;

function* contentsIn(text: string, options: ReadOptions): Generator<Content> {
  const copied = !namesSymbols(options) && screenPosition(text, options.mines);
  if (copied) return yield copied;
  const arrays = arrayLines(text), isCode = arrays.length > 0;
  const boards = boardsOf(isCode ? arrays : linesOf(text), options);
  const isOurs = !/[^01 \r\n]/.test(text);
  for (const board of boards) {
    const reading = readingOf(board, boards.length === 1, options);
    const content = checked(reading, board, boards.length === 1, options);
    const { leftOut, afterNames, hasSides, hasBullets } = reading.layout;
    const prose = board.above.concat(
      board === boards.at(-1) ? board.below : [],
    );
    const lines = [
      ...prose.map((line) => [reading.used.get(line) ?? "text", line] as const),
      ...leftOut,
    ];
    const hasRowNames = afterNames !== undefined;
    yield isOurs && lines.length === 0 && "field" in content
      ? { field: content.field }
      : {
        ...content,
        leftOut: { lines, hasRowNames, hasSides, hasBullets, isCode },
      };
  }
}

function readingOf(
  board: BoardText,
  isAlone: boolean,
  options: ReadOptions,
): BoardReading {
  const prose = board.above.concat(isAlone ? board.below : []);
  const results = board.layouts.toSorted((a, b) => a.doubt - b.doubt)
    .map((layout) => attempt(() => readingsOf(layout, prose, options)));
  const all = results.flatMap((one) => one instanceof InputError ? [] : one);
  if (all.length === 0) throw results[0];
  const best = mostLikely(all, options);
  const names = best.map(({ content, layout: { grid } }) => {
    if (content instanceof InputError) throw content;
    return content.reading!.replace(/^a/, `a ${grid.rows}x${grid.cols}`);
  });
  const flags = best.map(({ flag }) => flag ?? "");
  return best[chosen(names, best[0].layout.grid.lines[0], options, flags)];
}

function readingsOf(
  layout: GridLayout,
  prose: Line[],
  options: ReadOptions,
): BoardReading[] {
  const { grid, header } = layout;
  for (const size of /[^01]/.test(grid.cells) ? prose.map(headerInTitle) : []) {
    if (size) checkSides(size, grid);
  }
  const used = new Map<Line, LineRole>();
  const legend = (namesSymbols(options) ? [] : prose).flatMap((line) => {
    const entries = legendIn(line[0]).filter(([s]) => grid.symbols.includes(s));
    if (entries.length > 0) used.set(line, "legend");
    return entries;
  });
  let total = options.mines ?? header?.mines;
  if (total === undefined) {
    const flagged = legend.flatMap(([s, kind]) => kind === "flag" ? s : []);
    const flags = countOf(grid, [...grid.symbols.filter(isFlag), ...flagged]);
    const stated = statedTotal(prose, grid, flags);
    if (stated) used.set(stated.line, "mine total");
    total = stated?.mines;
  }
  const needsMap = !options.isPossible, hasHeader = header !== undefined;
  return meaningsOf({ grid, total, hasHeader, needsMap }, legend, options)
    .map((meaning) => ({ ...meaning, layout, total, used }));
}

/**
 * The different readings that have the lowest rank, and then the least doubt.
 * An impossible position ranks one worse, so that it can still be reported.
 */
function mostLikely(
  all: BoardReading[],
  { isPossible }: ReadOptions,
): BoardReading[] {
  // A wrong solution does not become a position by taking its frame for cells.
  const wrong = all.find(({ rank }) => rank === WRONG)?.layout;
  const kept = all.filter(({ content, layout: { grid, doubt } }) =>
    !wrong || !("position" in content) || doubt < wrong.doubt ||
    grid.symbols.length <= wrong.grid.symbols.length
  );
  const lowest = Math.min(...kept.map(({ rank }) => rank));
  const close = kept.filter(({ rank }) => rank <= lowest + 1);
  const scores = close.map(({ content, rank, layout }) => {
    const score = 100 * rank + layout.doubt;
    if (!("position" in content) || close.length === 1) return score;
    // A caller that needs a map gets one, if one is as good.
    if (!isPossible) return score + 0.1;
    return score +
      (isPossible({ ...content.position, mines: undefined }) ? 0 : 100);
  });
  const best = close.filter((_, i) => scores[i] === Math.min(...scores));
  if (!isPossible && "position" in best[0].content) return [best[0]];
  const keyOf = ({ flag, layout: { grid } }: BoardReading): string =>
    `${flag} ${grid.cols} ${grid.cells}`;
  const keys = best.map(keyOf);
  return best.filter((_, i) => keys.indexOf(keys[i]) === i);
}

/** Checks a reading against the text around it, and against the caller's needs. */
function checked(
  reading: BoardReading,
  board: BoardText,
  isAlone: boolean,
  options: ReadOptions,
): Content {
  const { layout: { grid, header, leftOut }, total } = reading;
  const content = reading.content as Content;
  const [top, bottom] = [grid.lines[0], grid.lines.at(-1)]
    .map((at) => board.lines.find(([, line]) => line === at)!);
  const titles = leftOut.filter(([role]) => role === "text").map(([, l]) => l);
  for (const line of [...board.above, ...titles, ...board.below]) {
    checkProse(line, grid, line[1] < top[1] ? top : bottom);
  }
  if ("position" in content) {
    if (options.isPossible) return content;
    const sign = grid.symbols.find((symbol) => !isNumber(symbol))!;
    const fault =
      "so this is a position, which does not say where the mines are";
    throw symbolError(grid, sign, fault, "The analyze command reads it.");
  }
  const { mines } = content.field;
  if (mines === 0 && isAlone && !header) {
    throw new InputError("the map has no bomb", MAP_ADVICE);
  }
  if (options.mines !== undefined || (total ?? mines) === mines) return content;
  const cause = `${total} mines are given, but the board has ${mines}`;
  throw lineError(header?.line ?? top[1], cause);
}
