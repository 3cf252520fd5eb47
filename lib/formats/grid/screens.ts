// Reads text that was copied from our own games and reports. It has prompts, a
// cursor, letters and earlier boards in it. A Windows console hands over what
// is not ASCII as something else, so the frame and the full screen's hidden
// cell may arrive as a replacement character or a question mark.

import { InputError } from "../../board/mod.ts";
import { type Line, lineError, linesOf } from "../../text/mod.ts";
import type { PositionContent } from "../content.ts";
import {
  countOf,
  type Grid,
  gridOf,
  rewritten,
  symbolError,
  textsOf,
  wordsOf,
} from "./grid.ts";
import { positionWith } from "./meaning.ts";
import { tilesIn } from "./tiles.ts";

const BOXED_ROW =
  /^(?:(\d+) )?[|│<~?\ufffd][ [(]((?:..){1,2000})[|│>~?\ufffd]$/;
const MENU_ROW = /^(\d+) +:(.*)$/;
/** A cell with the gap after it, which may hold a cursor or a letter. */
const CELL = /^(?:(.)[ [\]()a-zA-Z]|[ \d<>]{2}(%) | {1,2}(.)[a-zA-Z]? +)$/;
const BORDER = /^[+?\x80-\uffff][-~^v\d ?\x80-\uffff]{1,4100}[+?\x80-\uffff]$/;
/** The counters of the full screen, small or large. */
const SCREEN_HEADER =
  /Mines(?: left)? -?\d+ +\S\S +(?:Time|Help) \d|Mines left {2}.{1,1000} Time\b|\S {3,200}Mines left -?\d/;
const COUNTER =
  /(?:Flags remaining|Mines left|Mines(?= -?\d+ {2})):? {1,8}(-?\d+)/;
const ANALYSIS = /^\d+x\d+, (?:(\d+) mines?|no mine total)\. Cells are /m;
/** The end of a game, or a border that has numbers or arrows in it. */
const OTHER_MARKS = /You win!|Game over\.|[-─][v^][-─][v^]|┌[─ ]{0,9}\d/;
/** What only we draw in a box: a cursor, a chance, or the letters of a proof. */
const OVERLAY = /\[.\]|\d%|\d[a-z] |[ F]A | [ac-eg-j] |~$/;
/** Letters, chances and shades are drawn on hidden cells. */
const HIDING = /[.A-EG-WYZa-jox%:+░▒▓]/;
/** Enough for the largest board, and all that is printed after it. */
const LINES_KEPT = 3000;
const PRESS_C = "Press c during the game, and copy what that shows.";

/**
 * The last board in the text, if the text is ours. Without `mines`, the total
 * is the counter beside the board, plus its flags.
 */
export function screenPosition(
  text: string,
  mines?: number,
): PositionContent | undefined {
  const isMarked = [COUNTER, SCREEN_HEADER, ANALYSIS, OTHER_MARKS]
    .some((mark) => mark.test(text));
  if (!isMarked && !/[|│~]/.test(text)) return undefined;
  const raw = lastLines(text);
  const lines = rewritten(raw, (line) => line.trim()), texts = textsOf(lines);
  const isRow = texts.map((line) =>
    BOXED_ROW.test(line) || MENU_ROW.test(line)
  );
  // The pictures of an analysis come after its whole board.
  const report = texts.findLastIndex((line) => ANALYSIS.test(line));
  const first = report < 0
    ? isRow.lastIndexOf(false, isRow.lastIndexOf(true)) + 1
    : isRow.indexOf(true, report);
  const end = [...isRow, false].indexOf(false, first);
  const body = lines.slice(first, end),
    around = [first - 2, first - 1, end, end + 1].map((i) => texts[i] ?? "");
  const isOurs = isMarked || body.some(([row]) => OVERLAY.test(row));
  const header = texts.findLastIndex((line) => SCREEN_HEADER.test(line));
  const isBoxed = isRow[first] && isOurs && gridIn(body, around);
  const grid = isBoxed || (header >= 0 && tilesIn(raw.slice(header)));
  if (!grid) {
    if (!SCREEN_HEADER.test(text)) return undefined;
    throw new InputError("this screen does not copy as a position", PRESS_C);
  }
  const mine = grid.symbols.find((symbol) => "*@X".includes(symbol));
  const advice = "Copy the board before the game ends.";
  if (mine) throw symbolError(grid, mine, "so the game is over", advice);
  // A hint draws x and o over flags, and then the flags cannot be counted.
  const beside = isBoxed ? around.toReversed().join("\n") : texts[header];
  const counter = /[xo]/.test(grid.cells) ? "" : beside;
  const left = Number(COUNTER.exec(counter)?.[1]) + countOf(grid, ["F"]);
  const total = mines ??
    Number(ANALYSIS.exec(texts[report] ?? "")?.[1] ?? left);
  const hidden = grid.symbols.filter((symbol) => HIDING.test(symbol));
  const { position } = positionWith(
    grid,
    hidden,
    isNaN(total) ? undefined : total,
  );
  return { position };
}

function lastLines(text: string): Line[] {
  let lines: Line[] = [];
  for (const [content, number] of linesOf(text)) {
    const line: Line = [content.replace(/^(?: {0,4}>){1,20}/, ""), number];
    if (line[0].trim() === "") continue;
    if (lines.push(line) > 2 * LINES_KEPT) lines = lines.slice(-LINES_KEPT);
  }
  return lines;
}

/** The cells of some rows, if they are ours. `around` is two lines above and two below. */
function gridIn(body: Line[], around: string[]): Grid | undefined {
  const [[top, topLine]] = body, isBoxed = !MENU_ROW.test(top);
  const parts = body.map(([text]) =>
    (isBoxed ? BOXED_ROW : MENU_ROW).exec(text) ?? []
  );
  const borders = around.slice(1, 3).filter((text) => BORDER.test(text));
  const columns = wordsOf(around[isBoxed ? 0 : 1]);
  // A report gives four characters to each cell, where it has room.
  const isWide = parts[0][2]?.length === 4 * columns.length &&
    columns.length > 0;
  // The menu game counts from 1, and hides its cells under stars.
  const isMenu = columns[0] === "1" &&
    Number(columns.at(-1)) % 10 === columns.length % 10 &&
    (!isBoxed || !/\./.test(textsOf(body).join("")));
  const isMangled = isBoxed && /[?\ufffd]$/.test(top);
  const rows = parts.map(([, , inside = "#"], row): Line => {
    const cells = isBoxed
      ? inside.replace(
        isWide ? /..../g : /../g,
        (cell) => CELL.exec(cell)?.slice(1).join("") ?? "#",
      )
      : inside.replaceAll(" ", "");
    return [
      cells.replace(isMenu ? /\*/g : isMangled ? /[?\ufffd]/g : /·/g, "."),
      body[row][1],
    ];
  });
  // Another program may draw the same box, with its own symbols.
  const signs = [...new Set(textsOf(rows).join(""))];
  const isOurs = signs.every((s) => HIDING.test(s) || /[0-8F *@X]/.test(s)) &&
    (isBoxed
      ? !isMangled || borders.length > 0
      : isMenu && rows[0][0].length === columns.length) &&
    (/[.A%ac-eg-jo]/.test(signs.join("")) ||
      !/[B-EG-Zbfhx]/.test(signs.join("")) || /^o safe/.test(around[3]));
  if (!isOurs) return undefined;
  if (/^\d* ?[<~]|[>~]$/.test(top) || /[v^~]/.test(borders.join(""))) {
    const advice = `Copy a whole board. Is this the full screen? ${PRESS_C}`;
    throw lineError(topLine, "this shows only part of the board", advice);
  }
  const gap = parts.findIndex(([, name], row) =>
    name && Number(name) !== row + Number(isMenu)
  );
  if (gap >= 0) {
    throw lineError(body[gap][1], `row ${gap + Number(isMenu)} is missing`);
  }
  if (borders.length === 1 && borders[0] === around[1]) {
    throw lineError(body.at(-1)![1], "the board is cut short after this row");
  }
  return gridOf(rows);
}
