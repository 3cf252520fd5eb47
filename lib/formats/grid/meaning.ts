// Reads a grid under every notation.

import {
  cellName,
  FLAG,
  HIDDEN,
  hintAt,
  type InputError,
} from "../../board/mod.ts";
import { lineError, listOf, plural, quote } from "../../text/mod.ts";
import type { Content, PositionContent, ReadOptions } from "../content.ts";
import {
  countOf,
  fieldOf,
  type Grid,
  symbolError,
  touching,
  wrongCell,
} from "./grid.ts";
import { symbolsNamed } from "./markup.ts";
import * as table from "./notations.ts";
import type { Legend } from "./statements.ts";
import { BLANK, isFlag, isHint, isNumber, named, roleOf } from "./symbols.ts";

/** What a grid may mean. A solution with a wrong number means an error. */
export interface Meaning {
  readonly content: Content | InputError;
  readonly rank: number;
  /** The flag that asks for this meaning. */
  readonly flag?: string;
}

const NAME_IT =
  "Name it to analyze with --hidden, or to convert or analyze with --bomb.";

type GridFacts = Omit<table.SymbolKey, "marked">;

/** Every meaning that fits. If there is none, it throws the reason. */
export function meaningsOf(
  facts: GridFacts,
  legend: Legend,
  options: ReadOptions,
): Meaning[] {
  if (options.bomb !== undefined) return [namedMap(facts.grid, options.bomb)];
  if (options.hidden !== undefined) {
    return [namedPosition(facts, options.hidden)];
  }
  const meanings = table.NOTATIONS.flatMap((notation) =>
    keysOf(notation, facts).filter((key) => follows(legend, notation, key))
      .map((key) => meaningOf(notation, key))
  );
  if (meanings.length === 0 && legend.length > 0) {
    return [byLegend(facts, legend)];
  }
  if (meanings.length === 0) throw noNotation(facts.grid);
  // Only a proof outweighs the signs that this is a solution with a mistake.
  const isWrong = meanings.some(({ rank }) => rank === table.WRONG);
  const kept = [table.PROVED, table.WRONG];
  return meanings.filter(({ rank }) => !isWrong || kept.includes(rank));
}

/** A position may call a hidden cell safe, so there that word settles nothing. */
function follows(
  legend: Legend,
  { shows }: table.Notation,
  { marked }: table.SymbolKey,
): boolean {
  return legend.every(([symbol, kind]) =>
    shows === "position"
      ? kind === "safe" || marked.includes(symbol) || isFlag(symbol)
      : kind !== "hidden" && marked.includes(symbol) === (kind !== "safe")
  );
}

/** A legend that fits no notation may still name the symbols, as a flag would. */
function byLegend(facts: GridFacts, legend: Legend): Meaning {
  const { grid } = facts, [[symbol, kind]] = legend;
  const marks = legend.flatMap(([s, kind]) => kind === "safe" ? [] : s);
  if (legend.some(([, kind]) => kind === "hidden")) {
    return namedPosition(facts, marks.join(""));
  }
  const others = grid.symbols.filter((s) => s !== symbol);
  if (others.length === 1) {
    return namedMap(grid, kind === "safe" ? others[0] : symbol);
  }
  const fault = "and the board does not fit what its legend says about that";
  throw symbolError(grid, symbol, fault, NAME_IT);
}

/** The ways in which the symbols of a grid fit a notation. */
function keysOf(notation: table.Notation, facts: GridFacts): table.SymbolKey[] {
  const { symbols } = facts.grid, { shows } = notation;
  const isIn = (list: readonly string[]) => (symbol: string): boolean =>
    list.includes(symbol) || list.includes(roleOf(symbol) ?? "");
  if (shows.endsWith("solution") && !symbols.some(isHint)) return [];
  const signs = symbols.filter((s) =>
    shows === "map" || !(isHint(s) || isFlag(s))
  );
  const flags = shows === "map" ? [] : symbols.filter(isFlag);
  const clears = signs.filter(isIn(notation.clear)).slice(0, 9);
  return [...clears, undefined].flatMap((clear) => {
    const rest = signs.filter((symbol) => symbol !== clear);
    // In a solution, a flag stands on a mine.
    const marked = shows === "position" ? rest : [...rest, ...flags];
    const isUsed = shows === "position"
      ? rest.length + flags.length > 0
      : notation.marked.length === 0 || marked.some(isIn(notation.marked));
    const key = { ...facts, marked, clear };
    const fits = isUsed && rest.every(isIn(notation.marked));
    return fits && notation.when.every((test) => test(key)) ? [key] : [];
  });
}

function meaningOf(
  { shows, rank }: table.Notation,
  key: table.SymbolKey,
): Meaning {
  const { grid, marked, total } = key, name = named(marked.join(""));
  if (shows === "position") {
    return {
      content: positionWith(grid, marked, total),
      rank,
      flag: `--hidden ${name}`,
    };
  }
  if (shows === "wrong solution") {
    return {
      content: numberError(grid, marked, wrongCell(grid, marked)),
      rank,
    };
  }
  // A map with another total is the last choice, and the caller reports it.
  const isLast = shows === "map" && !table.matchesTotal(key);
  return {
    content: mapWith(grid, marked),
    rank: isLast ? rank + 9 : rank,
    flag: `--bomb ${name}`,
  };
}

function mapWith(grid: Grid, mines: readonly string[]): Content {
  const key = listOf(mines.map(named), "or") || "no cell";
  return {
    field: fieldOf(grid, mines),
    reading: `a map in which ${key} is a mine`,
  };
}

/** The position in which these symbols are hidden cells, and other signs empty. */
export function positionWith(
  grid: Grid,
  hidden: readonly string[],
  mines?: number,
): PositionContent {
  const values = new Map(grid.symbols.map((symbol) => {
    const open = isFlag(symbol) ? FLAG : Number(symbol) || 0;
    return [symbol, hidden.includes(symbol) ? HIDDEN : open];
  }));
  const cells = new Int8Array(grid.cells.length);
  for (let i = 0; i < cells.length; i++) cells[i] = values.get(grid.cells[i])!;
  const parts = ([[HIDDEN, "hidden"], [0, "empty"], [FLAG, "a flag"]] as const)
    .flatMap(([value, meaning]) => {
      const found = grid.symbols.filter((s) => values.get(s) === value);
      const names = found.filter((s) => s !== `${value}`).map(named);
      return names.length > 0 ? `${listOf(names, "or")} is ${meaning}` : [];
    });
  const position = { rows: grid.rows, cols: grid.cols, cells, mines };
  return { position, reading: `a position in which ${listOf(parts, "and")}` };
}

function numberError(
  grid: Grid,
  mines: readonly string[],
  cell: number,
): InputError {
  const name = named(mines.join("")), shown = named(grid.cells[cell]);
  const count = plural(hintAt(fieldOf(grid, mines), cell), "mine");
  return lineError(
    grid.lines[Math.floor(cell / grid.cols)],
    `cell ${
      cellName(grid, cell)
    } shows ${shown}, but touches ${count}, if ${name} is a mine`,
    `If ${name} is a hidden cell, this is a position: give analyze --hidden ${name}.`,
  );
}

function namedIn(grid: Grid, value: string, flag: string): string[] {
  const symbols = grid.symbols.filter((s) => symbolsNamed(value).includes(s));
  if (symbols.length > 0) return symbols;
  const cause = `${flag} names ${quote(value)}, which this board lacks`;
  throw lineError(grid.lines[0], cause);
}

function namedMap(grid: Grid, value: string): Meaning {
  const mines = namedIn(grid, value, "--bomb");
  const clear = grid.symbols.filter((s) => !mines.includes(s) && !isHint(s));
  // If 0 is the mine, the other digits count nothing.
  const wrong = mines.includes("0") ? -1 : wrongCell(grid, mines, false);
  if (wrong >= 0) throw numberError(grid, mines, wrong);
  const rank = clear.length > 1 ? table.UNUSUAL : table.USUAL;
  return { content: mapWith(grid, mines), rank };
}

/** Of the signs that are not named, mines are hidden too, and one may be empty. */
function namedPosition({ grid, total }: GridFacts, value: string): Meaning {
  const mines = grid.symbols.filter((s) =>
    roleOf(s) === "mine" && !/b/i.test(s)
  );
  const hidden = [...namedIn(grid, value, "--hidden"), ...mines];
  const empty = grid.symbols.filter((s) =>
    !hidden.includes(s) && !isHint(s) && !isFlag(s)
  );
  const signs = empty.filter((symbol) => symbol !== BLANK).sort();
  if (signs.length > 1) {
    const fault =
      "which is not named, and is not the only sign for an empty cell";
    const advice =
      "Name every symbol for a hidden cell or a known mine with --hidden.";
    throw symbolError(grid, signs.find((s) => s !== "0")!, fault, advice);
  }
  const rank = touching(grid, empty, hidden) ? table.UNUSUAL : table.USUAL;
  return { content: positionWith(grid, hidden, total), rank };
}

/** Names the symbol that fits least: an unknown one, or else the rarest. */
function noNotation(grid: Grid): InputError {
  const { symbols } = grid, signs = symbols.filter((s) => !isNumber(s));
  const unknown = signs.find((symbol) => !roleOf(symbol));
  if (signs.length === 0 || /^[^2-8]*[01][^2-8]*$/.test(symbols.join(""))) {
    const odd = unknown ?? symbols.find((symbol) => !"01".includes(symbol))!;
    return symbolError(
      grid,
      odd,
      odd === BLANK ? "so it is missing" : "not 0 or 1",
    );
  }
  const [rarest] = signs.slice(0, 12)
    .sort((a, b) => countOf(grid, [a]) - countOf(grid, [b]));
  return symbolError(
    grid,
    unknown ?? rarest,
    unknown ? "which is no known symbol" : "which does not go with the others",
    NAME_IT,
  );
}
