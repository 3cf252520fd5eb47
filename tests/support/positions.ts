// @ts-nocheck: tests carry no annotations
import { cellsWhere, neighbours } from "../../lib/board/grid.ts";
import { hintAt } from "../../lib/board/minefield.ts";
import { FLAG, hiddenView } from "../../lib/board/view.ts";
import { parsePosition } from "../../lib/formats/position_json.ts";
import { randomField } from "./boards.ts";

export const position = (mines, ...board) => parsePosition({ mines, board });

/** Some safe cells of a minefield revealed, and flags thrown on at random. */
export function scatteredView(field, draw, revealed = 1 + draw(7)) {
  const view = hiddenView(field);
  view.cells.forEach((_, cell) => {
    if (!field.mined[cell] && draw(10) < revealed) {
      view.cells[cell] = hintAt(field, cell);
    } else if (draw(6) === 0) view.cells[cell] = FLAG;
  });
  return view;
}

/** A position with few enough hidden cells to try every layout. */
export function smallView(draw, maxHidden = 14, side = 6) {
  for (;;) {
    const view = scatteredView(randomField(draw, side, 0.45), draw);
    if (hiddenCells(view).length <= maxHidden) return view;
  }
}

export const hiddenCells = (view) =>
  cellsWhere(view, (cell) => view.cells[cell] < 0);

/** By brute force: each set of hidden cells that fits `numbers` and the total. */
export function layoutsOf(view, { numbers, anyTotal } = {}) {
  const hidden = hiddenCells(view);
  const bitsOf = (cells) =>
    hidden.reduce(
      (bits, cell, i) => cells.includes(cell) ? bits | 1 << i : bits,
      0,
    );
  const size = (bits) => bits && 1 + size(bits & bits - 1);
  const rules = (numbers ?? cellsWhere(view, (cell) => view.cells[cell] >= 0))
    .map((cell) => [bitsOf(neighbours(view, cell)), view.cells[cell]]);
  const layouts = [];
  for (let bits = 0; bits < 1 << hidden.length; bits++) {
    if (!anyTotal && size(bits) !== view.mines) continue;
    if (rules.every(([around, number]) => size(bits & around) === number)) {
      layouts.push(hidden.filter((_, i) => bits >> i & 1));
    }
  }
  return layouts;
}

/** Numbers on every other cell of every other row: the frontier is everywhere. */
export function latticeView(field) {
  const mined = field.mined.slice();
  const lattice = cellsWhere(
    field,
    (cell) =>
      cell % field.cols % 2 === 1 && Math.floor(cell / field.cols) % 2 === 1,
  );
  for (const cell of lattice) mined[cell] = 0;
  const cleared = { ...field, mined, mines: mined.reduce((a, b) => a + b, 0) };
  const view = hiddenView(cleared);
  for (const cell of lattice) view.cells[cell] = hintAt(cleared, cell);
  return { view, mined };
}
