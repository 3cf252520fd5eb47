// Lists the ways to divide the lines of one board into cells and the rest.

import { InputError } from "../../board/mod.ts";
import {
  attempt,
  type Line,
  lineError,
  listOf,
  plural,
} from "../../text/mod.ts";
import type { ReadOptions } from "../content.ts";
import { takeHeadings, takeRowNames } from "./axes.ts";
import { cutAtColumns, cutAtSeparators } from "./cells.ts";
import type { Roles } from "./roles.ts";
import { takeBullets, takeEmptyBoxes, takeRules, takeSides } from "./frame.ts";
import { type Grid, gridOf, rewritten } from "./grid.ts";
import { checkSides, takeHeader } from "./header.ts";

/** A draft that accounts for every line, with the cells that it gives. */
export interface GridLayout extends Roles {
  readonly grid: Grid;
}

/** Each step lists the ways to go on from a draft. They work from the outside in. */
const STEPS: readonly ((draft: Roles) => Roles[])[] = [
  takeBullets,
  takeHeader,
  takeEmptyBoxes,
  takeRules,
  takeHeadings,
  takeRowNames,
  takeSides,
  // A table has the names of its rows inside its sides.
  (draft) => draft.hasSides ? takeRowNames(draft) : [draft],
  (draft) => draft.unproved || hasWeakHeading(draft) ? [] : [draft],
];

/** Two numbers name the columns only if something else shows where the board is. */
function hasWeakHeading(draft: Roles): boolean {
  const support = draft.hasSides ?? draft.header ?? draft.afterNames;
  return draft.heading?.isSure === false &&
    (support === undefined || (draft.rows.length < 2 && !draft.hasSides));
}

/**
 * Every layout that agrees with the board's header and axes. If there is none,
 * it throws the error of the draft that came furthest.
 */
export function layoutsOf(lines: readonly Line[], named: string): GridLayout[] {
  let misfit: InputError | undefined;
  function advance<B extends Roles>(
    all: Roles[],
    step: (one: Roles) => B[],
  ): B[] {
    const results = all.map((one) => attempt(() => step(one)));
    const errors = results.filter((_, i) => all[i].doubt <= 0);
    misfit = errors.find((one) => one instanceof InputError) ?? misfit;
    return results.flatMap((one) => one instanceof InputError ? [] : one)
      .filter(({ rows }) => rows.length > 0);
  }
  // A tab before each row is an indent, unless tabs also stand between cells.
  const hasTabs = lines.every(([text]) => /^\t+[^\t]{2,}$/.test(text));
  const rows = rewritten(lines, (t) => hasTabs ? t.replace(/^\t+/, "") : t);
  const start = { rows, hasTabs, leftOut: [], named, doubt: 0 };
  const drafts = STEPS.reduce<Roles[]>(advance, [start]);
  const cut = [
    ...advance(drafts, cutAtColumns),
    ...advance(drafts, cutAtSeparators),
  ];
  // An error about the size says more than one about a row's length.
  const even = advance(cut, (one) => [{ ...one, grid: gridOf(one.rows) }]);
  const layouts = advance(even, (one) => checked(one as GridLayout));
  if (layouts.length > 0) return layouts;
  throw misfit ?? lineError(lines[0][1], "this row has no cell");
}

function checked(layout: GridLayout): GridLayout[] {
  const { header, heading, grid } = layout;
  if (header) checkSides(header, grid);
  if (!heading) return [layout];
  // A spreadsheet gives a letter to the column of row names too.
  const hasNames = layout.afterNames !== undefined && heading.hasLetters;
  const extra = heading.columns - grid.cols;
  if (extra === 0 || (extra === 1 && hasNames)) return [layout];
  const columns = plural(heading.columns, "column");
  const cause = `this names ${columns}, but the rows have ${grid.cols}`;
  throw lineError(heading.line, cause);
}

/** The index of the only reading, or of the one that `--reading` chooses. Else it asks. */
export function chosen(
  names: readonly string[],
  line: number,
  options: ReadOptions,
  flags: readonly string[] = [],
): number {
  const index = names.length === 1 ? 0 : (options.reading ?? 0) - 1;
  if (names[index]) return index;
  const ways = names.map((name, i) => `(${i + 1}) ${name}`).join(", or ");
  const choices = listOf(names.map((_, i) => `--reading ${i + 1}`), "or");
  const commands = `analyze${
    /--hidden/.test(`${flags}`) ? "" : " and convert"
  }`;
  const also = new Set(flags).size < names.length
    ? ""
    : ` In ${commands}, you can also say ${listOf(flags, "or")}.`;
  const cause = `this can be read in ${names.length} ways: ${ways}`;
  throw lineError(line, cause, `Choose with ${choices}.${also}`);
}
