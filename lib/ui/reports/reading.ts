// Shows how a text was read, so that a person can check it.

import { type Cell, cellAt, coordinatesOf } from "../../board/mod.ts";
import type { Content, ParsedPosition } from "../../formats/mod.ts";
import { listOf } from "../../text/mod.ts";
import { boxedBoard } from "../boxed_board.ts";
import { PROMPT_SYMBOLS, symbolOf } from "../symbols.ts";

/** These lines hold no cells, but the reading relies on what they say. */
const USED = ["header", "mine total", "legend"];

/** Says how another program's notation was read. Our own needs no such lines. */
export function readingLines({ reading, leftOut }: Content): string[] {
  const roles = Map.groupBy(leftOut?.lines ?? [], ([role]) => role);
  const linesThat = (areUsed: boolean): string[] =>
    [...roles].filter(([role]) => USED.includes(role) === areUsed)
      .map(([role, lines]) =>
        `${linesText(lines.map(([, [, line]]) => line))} (${role})`
      );
  const used = linesThat(true),
    parts = [
      ...linesThat(false),
      leftOut?.hasBullets && "the sign before each row",
      leftOut?.hasRowNames && "the names of the rows",
      leftOut?.hasSides && "the sides of the frame",
      leftOut?.isCode && "everything outside the array",
    ].filter(Boolean);
  return [
    ...reading ? [`Read as ${reading}.`] : [],
    ...used.length > 0 ? [`Also used: ${used.join("; ")}.`] : [],
    ...parts.length > 0 ? [`Left out: ${parts.join("; ")}.`] : [],
  ];
}

const MOST_RANGES = 6;

/** Writes line numbers as in `lines 1-3 and 9`. */
function linesText(numbers: readonly number[]): string {
  const ranges: number[][] = [];
  for (const line of numbers.toSorted((a, b) => a - b)) {
    if (ranges.at(-1)?.at(-1) === line - 1) ranges.at(-1)![1] = line;
    else ranges.push([line]);
  }
  const names = ranges.slice(0, MOST_RANGES).map((range) => range.join("-"));
  if (ranges.length > MOST_RANGES) {
    names.push(`more, up to ${ranges.at(-1)!.at(-1)}`);
  }
  return `${numbers.length === 1 ? "line" : "lines"} ${listOf(names, "and")}`;
}

/** At most this many rows and columns are drawn, so that they fit 80 columns. */
const MOST_SHOWN = 36;

/** Draws an impossible position, with brackets around the number at fault. */
export function impossibleLines(view: ParsedPosition, fault?: Cell): string[] {
  const [faultRow, faultCol] = coordinatesOf(view, fault ?? 0);
  const [[row, rows], [col, cols]] = [[faultRow, view.rows], [
    faultCol,
    view.cols,
  ]]
    .map(([middle, side]) => {
      const count = Math.min(side, MOST_SHOWN);
      return [
        Math.max(0, Math.min(middle - MOST_SHOWN / 2, side - count)),
        count,
      ];
    });
  const board = boxedBoard(
    { rows, cols },
    (index) => {
      const cell = cellAt(
        view,
        row + Math.floor(index / cols),
        col + index % cols,
      );
      const symbol = symbolOf(view.cells[cell], PROMPT_SYMBOLS, false);
      return cell === fault ? `[${view.cells[cell]}]` : symbol;
    },
    1,
    { row, col, whole: view },
  );
  return [
    `This is the ${view.rows}x${view.cols} board as it was read` +
    (fault === undefined ? ":" : ", with that number in brackets:"),
    // The brackets take the place of the gaps beside the number.
    ...board.replace(/ (\[\d\]) /, "$1").trimEnd().split("\n"),
  ];
}
