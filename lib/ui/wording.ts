import type { Cell } from "../board/grid.ts";
import { type Level, levelName } from "../board/levels.ts";
import { measure } from "../board/metrics.ts";
import type { View } from "../board/view.ts";
import { listOf, plural } from "../formats/text.ts";
import { durationOf, type GameRecord } from "../game/record.ts";
import type { Reason } from "../solver/mod.ts";
import {
  clicksOf,
  efficiencyOf,
  efficiencyText,
  speedOf,
} from "../coach/performance.ts";

/** Names a cell as one front end counts. */
export type CellNamer = (cell: Cell) => string;

/** A chance that never rounds to a certainty it is not. */
export function percent(chance: number, decimals = 1): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  const step = 10 ** -decimals;
  return `${
    Math.min(Math.max(100 * chance, step), 100 - step).toFixed(decimals)
  }%`;
}

export function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(2)} s`;
}

/** `the 1 at 2,3 and the 2 at 2,4`. */
export function numbersText(
  view: View,
  numbers: readonly Cell[],
  name: CellNamer,
): string {
  return listOf(
    numbers.map((n) => `the ${view.cells[n]} at ${name(n)}`),
    "and",
  );
}

/** One sentence: the cell, what it is, and why. */
export function reasonText(
  view: View,
  reason: Reason,
  name: CellNamer,
): string {
  const given = reason.given.length === 0
    ? ""
    : ` (with ${listOf(reason.given.map(name), "and")} already settled)`;
  return `${name(reason.cell)} is ${reason.isMine ? "a mine" : "safe"}: ` +
    `${because(view, reason, name)}${given}.`;
}

function because(view: View, reason: Reason, name: CellNamer): string {
  const { isMine, numbers } = reason;
  const [first, second] = numbers.map((n) => numbersText(view, [n], name));
  switch (reason.rule) {
    case "number":
      if (isMine) return `${first} has no other room for its mines`;
      return view.cells[numbers[0]] === 0
        ? `${first} touches no mine`
        : `${first} has all its mines`;
    case "pair":
      return isMine
        ? `${first} needs more mines than ${second} allows in the cells they share`
        : `${second} must put enough mines in shared cells to satisfy ${first}`;
    case "group":
      return `otherwise ${
        numbersText(view, numbers, name)
      } cannot all be right`;
    case "total":
      return `otherwise the mines cannot add up to ${view.mines}`;
    case "count":
      return "it is so in every layout that fits the numbers and the total";
  }
}

/** `Expert (16x30, 99 mines)`. */
export function levelText(level: Level): string {
  const name = levelName(level) ?? "custom";
  return `${name[0].toUpperCase()}${name.slice(1)} ` +
    `(${level.rows}x${level.cols}, ${plural(level.mines, "mine")})`;
}

/** `12.34 s, 3BV 25, 2.03 3BV/s, efficiency 83%`, for a game that was won. */
export function performanceText(record: GameRecord): string {
  const { threeBV } = measure(record.field);
  const speed = speedOf(threeBV, durationOf(record));
  const efficiency = efficiencyText(efficiencyOf(threeBV, clicksOf(record)));
  return `${seconds(durationOf(record))}, 3BV ${threeBV}, ` +
    `${speed?.toFixed(2) ?? "-"} 3BV/s, efficiency ${efficiency}`;
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}
