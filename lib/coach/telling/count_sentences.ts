// The sentences for a step that uses the mine total.

import { type Cell, cellsWhere } from "../../board/mod.ts";
import { listOf, plural } from "../../text/mod.ts";
import type { CellGroup, CountStep } from "../proofs/steps.ts";
import { byCount, type Phrases } from "./phrases.ts";
import type { Remark } from "./remarks.ts";

/**
 * Counts the mines that are left, goes through the groups while it adds up their
 * mines, and then compares the two.
 */
export function countRemarks(say: Phrases, step: CountStep): Remark[] {
  const { view, known, letters } = say, { groups } = step;
  letters.restart();
  const mines = [...known.keys()].filter((cell) => known.get(cell));
  const left = view.mines! - mines.length;
  const remarks = [letters.remark(minesLeftText(say, mines, left))];
  const least = groups.reduce((sum, group) => sum + group.least, 0);
  const isLeast = step.impossible ? least > left : step.safe.length > 0;
  const isExact = groups.every(({ least, most }) => least === most);
  const bound = isExact ? "" : isLeast ? "at least " : "at most ";
  const inside: Cell[] = [];
  let held = 0;
  for (const [index, group] of groups.entries()) {
    held += isLeast ? group.least : group.most;
    const text = groupText(say, group, isLeast);
    letters.keep(inside);
    inside.push(...group.cells);
    const soFar = index > 0 ? ` That makes ${bound}${held} so far.` : "";
    remarks.push(letters.remark(text + soFar));
  }
  const grouped = new Set(inside);
  const outside = cellsWhere(
    view,
    (cell) => view.cells[cell] < 0 && !known.has(cell) && !grouped.has(cell),
  );
  const text = isLeast
    ? tooManyText(say, step, `${bound}${plural(held, "mine")}`, left)
    : tooFewText(say, step, outside, bound, held, left);
  letters.keep(inside);
  return [...remarks, letters.remark(text)];
}

function minesLeftText(say: Phrases, mines: Cell[], left: number): string {
  const { view, known, letters } = say;
  letters.settled([...known.keys()].filter((cell) => !known.get(cell)), false);
  const lead = letters.pinned.length > 0 ? "Then look at the total. " : "";
  const total = `${lead}The board has ${plural(view.mines!, "mine")} in all`;
  if (mines.length === 0) return `${total}, and none is known yet.`;
  const labels = listOf(letters.settled(mines, true), "and");
  const rest = left < 0
    ? ""
    : ` So ${left === 0 ? "none" : left} ${left > 1 ? "are" : "is"} left.`;
  return `${total}, and ${mines.length} ${
    byCount(mines.length, "is", "are")
  } known (${labels}).${rest}`;
}

function groupText(say: Phrases, group: CellGroup, isLeast: boolean): string {
  const { numbers: [number, helper], cells, least, most } = group;
  const needs = say.needs(number), names = say.letters.group(cells, "subject");
  const others = say.cellsOf(number).filter((cell) => !cells.includes(cell));
  if (most === 0 && helper === undefined) {
    return `${needs}, so no mine is in ${names}.`;
  }
  if (others.length === 0) {
    return `${needs}, which must be ${byCount(least, "in", "among")} ${names}.`;
  }
  const hold = `${names} ${byCount(cells.length, "holds", "hold")} ${
    isLeast ? `at least ${least}` : most === 0 ? "no mine" : `at most ${most}`
  }`;
  if (helper === undefined) {
    return isLeast
      ? `${needs}. It has only ${
        plural(others.length, "other cell")
      }, so ${hold}.`
      : `${needs}, so ${hold}.`;
  }
  const rest = say.needOf(number) - (isLeast ? least : most);
  const limit = helperText(say, helper, others, isLeast, rest);
  return `${needs}. Besides ${names}, it has ${limit} So ${hold}.`;
}

/** Says how a second number limits the cells that a group leaves out. */
function helperText(
  say: Phrases,
  helper: Cell,
  others: readonly Cell[],
  isUpperLimit: boolean,
  limit: number,
): string {
  const around = say.cellsOf(helper), count = others.length;
  const shared = others.filter((cell) => around.includes(cell)).length;
  const which = shared === count ? ", which" : `, and ${shared} of them`;
  const touch = `${plural(count, "cell")}${which} ${
    byCount(shared, "touches", "touch")
  } ${say.name(helper)}.`;
  const elsewhere = around.length - shared;
  const room = isUpperLimit
    ? ""
    : `, and it has ${
      elsewhere === 0
        ? "no other cell"
        : `only ${plural(elsewhere, "other cell")}`
    }`;
  const amount = (mines: number): string =>
    !isUpperLimit
      ? `at least ${mines}`
      : mines === 0
      ? "no mine"
      : `at most ${mines}`;
  const those = byCount(
    shared,
    "that cell holds",
    `those ${shared} cells hold`,
  );
  // Each cell that the helper does not touch could be a mine, or could be safe.
  const inShared = isUpperLimit ? limit - (count - shared) : limit;
  const inAll = shared === count
    ? ""
    : `, and all ${count} hold ${amount(limit)}`;
  return `${touch} ${say.needs(helper)}${room}, so ${those} ${
    amount(inShared)
  }${inAll}.`;
}

/** The groups need all the mines that are left, or more. */
function tooManyText(
  say: Phrases,
  { groups, safe, impossible }: CountStep,
  held: string,
  left: number,
): string {
  if (groups.length === 0 && impossible) return "That is too many mines.";
  if (impossible) {
    return `These cells hold ${held}, but the board has ${
      left === 0 ? "none" : `only ${left}`
    } left.`;
  }
  const names = say.letters.group(safe, say.roleOf("safe"));
  const end = `${names} ${byCount(safe.length, "is", "are")} safe.`;
  return groups.length === 0
    ? `No mine is left, so ${end}`
    : `These cells hold ${held}, and the board has only ${left} left. No mine remains for any other cell, so ${end}`;
}

/** The groups and the cells outside them have room for no more than the mines left. */
function tooFewText(
  say: Phrases,
  { groups, impossible }: CountStep,
  outside: Cell[],
  bound: string,
  held: number,
  left: number,
): string {
  const lead = groups.length === 0
    ? ""
    : `These cells hold ${bound}${held} of the ${plural(left, "mine")} left. `;
  const other = groups.length > 0 ? "other " : "";
  const cells = outside.length === 0
    ? `no ${other}cell`
    : `only ${plural(outside.length, `${other}cell`)}`;
  const room = `${lead}That leaves ${bound && "at least "}${
    plural(left - held, "mine")
  }, and ${cells}`;
  if (outside.length === 0) return `${room}.`;
  const names = say.letters.group(outside, say.roleOf("mine"));
  return impossible
    ? `${room}: ${names}. That is not enough.`
    : `${room}, so ${names} ${
      byCount(outside.length, "is a mine", "are mines")
    }.`;
}
