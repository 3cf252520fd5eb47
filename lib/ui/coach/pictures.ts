// Prints remarks for the line games and the reports: a picture of the marked
// part of the board, and under it the sentences that speak of those marks.

import { type Cell, cellAt, coordinatesOf, FLAG } from "../../board/mod.ts";
import {
  type CellMark,
  type CellRole,
  KNOWN_MINE,
  KNOWN_SAFE,
  type Remark,
  textWithPlaces,
  type VisibleBoard,
} from "../../coach/mod.ts";
import { boxedBoard } from "../boxed_board.ts";
import { paint } from "../palette/colour.ts";
import { MARK_COLOURS } from "../palette/line_colours.ts";
import { PROMPT_SYMBOLS, symbolOf, type Symbols } from "../symbols.ts";
import { wrap } from "../wrap.ts";

export interface PictureStyle {
  readonly colour: boolean;
  /** How many characters fit on a line. */
  readonly width: number;
  /**
   * The menu game has its own symbols, and counts from 1. It also lists the
   * place of each letter, because a screen reader cannot show the picture.
   */
  readonly menuSymbols?: Symbols;
}

/** `MARGIN` cells are shown around the marks. A side of up to `WHOLE` is not cut. */
const MARGIN = 2, WHOLE = 10, MOST_ROWS = 24;
/** The row numbers and the border take this many characters. */
const FRAME_WIDTH = 8;

/** Remarks that are printed under one picture. */
interface Panel {
  readonly marks: Map<Cell, CellMark>;
  readonly remarks: Remark[];
}

/** Prints remarks under as few pictures as their marks allow. */
export function illustrated(
  view: VisibleBoard,
  remarks: readonly Remark[],
  style: PictureStyle,
): string {
  const panels: Panel[] = [];
  for (const remark of remarks) {
    const last = panels.at(-1);
    if (!last || !canShare(view, [...last.marks.values()], remark, style)) {
      panels.push({ marks: new Map(), remarks: [] });
    }
    const panel = panels.at(-1)!;
    panel.remarks.push(remark);
    for (const mark of remark.marks) {
      const old = panel.marks.get(mark.cell);
      if (!old || !isResult(old.role)) panel.marks.set(mark.cell, mark);
    }
  }
  return panels.map((panel) => panelText(view, panel, style)).join("");
}

/** A cell keeps the colour of what was proved about it. */
function isResult(role: CellRole): boolean {
  return role !== "subject" && role !== "known";
}

/** One picture can hold both if no cell gets two labels, and no letter two meanings. */
function canShare(
  view: VisibleBoard,
  drawn: CellMark[],
  { marks }: Remark,
  { width }: PictureStyle,
): boolean {
  const labelOf = new Map(drawn.map(({ cell, label }) => [cell, label]));
  const taken = new Set(labelOf.values());
  const agrees = marks.every(({ cell, label }) =>
    labelOf.has(cell)
      ? labelOf.get(cell) === label
      : !taken.has(label) || label === KNOWN_MINE || label === KNOWN_SAFE
  );
  const fit = (some: readonly CellMark[], cellWidth: number): boolean => {
    const [rows, cols] = extentsOf(view, some).map(([low, high]) => high - low);
    return rows < MOST_ROWS && cols < (width - FRAME_WIDTH) / cellWidth;
  };
  const both = [...drawn, ...marks];
  return agrees && (fit(both, 4) || (!fit(drawn, 4) && fit(both, 2)));
}

/** The lowest and highest row of some marks, and the same for their columns. */
function extentsOf(
  view: VisibleBoard,
  marks: readonly CellMark[],
): [number, number][] {
  const places = marks.map(({ cell }) => coordinatesOf(view, cell));
  return [0, 1].map((axis) => [
    places.reduce((low, place) => Math.min(low, place[axis]), Infinity),
    places.reduce((high, place) => Math.max(high, place[axis]), -Infinity),
  ]);
}

function panelText(
  view: VisibleBoard,
  { marks, remarks }: Panel,
  style: PictureStyle,
): string {
  const placeOf = (cell: Cell): string =>
    style.menuSymbols
      ? coordinatesOf(view, cell).map((index) => index + 1).join(".")
      : coordinatesOf(view, cell).join(",");
  const picture = marks.size > 0 ? markedBoard(view, marks, style) : undefined;
  const drawn = [...marks.values()].filter(({ cell }) => picture!.has(cell));
  const lines = [
    legendOf(drawn, style.menuSymbols && placeOf),
    ...remarks.map((remark) => textWithPlaces(remark, placeOf, picture?.has)),
  ].flatMap((text) => wrap(text, style.width - 2).join("\n  ") || []);
  return `${picture?.text ?? ""}${lines.join("\n")}\n`;
}

function legendOf(
  marks: readonly CellMark[],
  placeOf?: (cell: Cell) => string,
): string {
  const byLabel = Map.groupBy(marks, ({ label }) => label);
  const meanings = [
    byLabel.delete(KNOWN_MINE) && `${KNOWN_MINE} is a known mine`,
    byLabel.delete(KNOWN_SAFE) && `${KNOWN_SAFE} is known to be safe`,
    ...[...byLabel.keys()].sort().map((label) =>
      placeOf &&
      `${label} is ${
        textWithPlaces({ text: label, marks }, placeOf).replace(/^\d at /, "")
      }`
    ),
  ].filter(Boolean);
  return meanings.length > 0 ? `(${meanings.join("; ")})` : "";
}

/** Draws the part of a position that is around some marks. */
function markedBoard(
  view: VisibleBoard,
  marks: ReadonlyMap<Cell, CellMark>,
  { colour, width, menuSymbols }: PictureStyle,
): { text: string; has: (cell: Cell) => boolean } {
  const all = [...marks.values()], extents = extentsOf(view, all);
  const first = all.find(({ role }) => role !== "known") ?? all[0];
  const [firstRow, firstCol] = coordinatesOf(view, first.cell);
  const mostCols = (cellWidth: number): number =>
    Math.floor((width - FRAME_WIDTH) / cellWidth);
  const isRoomy = extents[1][1] - extents[1][0] < mostCols(4);
  const [row, rows] = span(extents[0], firstRow, view.rows, MOST_ROWS);
  const [col, cols] = span(
    extents[1],
    firstCol,
    view.cols,
    mostCols(isRoomy ? 4 : 2),
  );
  const cellOf = (index: number): Cell =>
    cellAt(view, row + Math.floor(index / cols), col + index % cols);
  const labelOf = (cell: Cell): string => {
    const { label, role } = marks.get(cell)!;
    const isLetteredFlag = view.cells[cell] === FLAG && /[A-Z]/.test(label);
    const text = isLetteredFlag ? `F${label}` : label;
    const padded = isRoomy ? ` ${text.padEnd(2)}` : text.padEnd(2);
    return colour ? paint(padded, MARK_COLOURS[role]) : padded;
  };
  // A narrow cell's text includes the gap after it, where a letter can stand.
  const textOf = (index: number): string => {
    const cell = cellOf(index), symbols = menuSymbols ?? PROMPT_SYMBOLS;
    const symbol = symbolOf(view.cells[cell], symbols, colour);
    const plain = isRoomy ? ` ${symbol} ` : `${symbol} `;
    return (marks.has(cell) ? labelOf(cell) : plain) + (isRoomy ? " " : "");
  };
  const countsFrom = menuSymbols ? 1 : 0;
  const crop = { row, col, whole: view, countsFrom, hasGaps: true };
  return {
    text: boxedBoard({ rows, cols }, textOf, isRoomy ? 3 : 1, crop),
    has(cell: Cell): boolean {
      const [r, c] = coordinatesOf(view, cell);
      return r >= row && r < row + rows && c >= col && c < col + cols;
    },
  };
}

/**
 * Chooses which rows, or which columns, to show. Returns the first one and how
 * many. If those from `low` to `high` do not fit, it shows those around `focus`.
 */
function span(
  [low, high]: [number, number],
  focus: number,
  total: number,
  most: number,
): [number, number] {
  if (total <= Math.min(WHOLE, most)) return [0, total];
  const count = Math.min(high - low + 1 + 2 * MARGIN, most, total);
  const middle = high - low < most ? (low + high) / 2 : focus;
  const first = Math.ceil(middle + (1 - count) / 2);
  return [Math.max(0, Math.min(first, total - count)), count];
}
