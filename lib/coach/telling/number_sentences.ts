// The sentences for steps that use one, two or three numbers.

import type { Cell } from "../../board/mod.ts";
import { plural } from "../../text/mod.ts";
import type { Deduction } from "../patterns/deduction.ts";
import type { NumberStep } from "../proofs/steps.ts";
import { byCount, type Phrases } from "./phrases.ts";
import type { Remark } from "./remarks.ts";

/** Says why one or two numbers force some cells, or why they cannot be met. */
export function numberText(say: Phrases, step: NumberStep): string {
  const { numbers: [one, other], safe, mined, impossible } = step;
  if (other === undefined) {
    if (impossible) return unmetText(say, one);
    return safe.length > 0 ? fullText(say, one) : noRoomText(say, one);
  }
  // The number that has no cell of its own sets the limit. If both have some,
  // the one that needs fewer mines does.
  const isSubset = mined.length === 0 && !impossible;
  const comesFirst = isSubset
    ? !say.cellsOf(one).includes(safe[0])
    : say.needOf(one) < say.needOf(other);
  const [first, second] = comesFirst ? [one, other] : [other, one];
  return isSubset
    ? subsetText(say, first, second, safe)
    : overlapText(say, first, second, step);
}

function fullText(say: Phrases, number: Cell): string {
  const name = say.name(number), mines = say.knownMines(number);
  const why = mines ? `already has its ${mines}` : "touches no mine";
  return `${name} ${why.replace("its 1 ", "its ")}, so ${
    say.areSafe(say.cellsOf(number))
  }.`;
}

function noRoomText(say: Phrases, number: Cell): string {
  const cells = say.cellsOf(number);
  return `${say.needs(number)}. It has only ${
    plural(cells.length, "cell")
  } left${say.safeNote(number)}, so ${say.areMines(cells)}.`;
}

function unmetText(say: Phrases, number: Cell): string {
  if (say.needOf(number) < 0) {
    const name = say.name(number);
    return `${name} touches ${say.knownMines(number)}, which is too many.`;
  }
  const needs = say.needs(number), cells = say.cellsOf(number);
  const left = cells.length === 0
    ? "no cell"
    : `only ${say.letters.cells(cells, "subject")}`;
  return `${needs}, and it has ${left} left${say.safeNote(number)}.`;
}

/** Says how many mines a number needs, and lists the cells where they can be. */
function allCellsText(say: Phrases, number: Cell): string {
  const needs = say.needs(number), cells = say.cellsOf(number);
  const where = say.needOf(number) === 1
    ? `in ${say.letters.cells(cells, "subject", "or")}`
    : `among ${say.letters.cells(cells, "subject")}`;
  return `${needs}, which must be ${where}${say.safeNote(number)}.`;
}

/** The 1-1: all the cells of `first` belong to `second` too. */
function subsetText(
  say: Phrases,
  first: Cell,
  second: Cell,
  safe: readonly Cell[],
): string {
  const start = `${allCellsText(say, first)} ${say.needs(second)}`;
  const shared = say.letters.cells(say.cellsOf(first), "subject");
  const mines = byCount(say.needOf(first), "that mine", "those mines");
  return `${start}, and it also touches ${shared}. ` +
    `So it gets ${mines} there, and ${say.areSafe(safe)}.`;
}

/** The 1-2: `second` needs more mines than `first` allows in the shared cells. */
function overlapText(
  say: Phrases,
  first: Cell,
  second: Cell,
  { safe, mined, impossible }: NumberStep,
): string {
  const { letters } = say, shared = sharedBy(say, first, second);
  const own = say.cellsOf(second).filter((cell) => !shared.includes(cell));
  const limit = limitText(say, first, second), needs = say.needs(second);
  const room = own.length === 0
    ? "it has no other cell"
    : `its only other ${byCount(own.length, "cell is", "cells are")} ${
      letters.cells(own, "subject")
    }`;
  const why = `${limit} ${needs}, and ${room}${say.safeNote(second)}.`;
  if (impossible) return `${why} That is not enough.`;
  const text = `${why} So ${say.areMines(mined)}.`;
  if (safe.length === 0) return text;
  const held = `${letters.cells(shared, "subject")} must hold exactly ${
    say.needOf(first)
  }.`;
  return `${text} ${held} ${noMoreText(say, first, safe)}`;
}

function noMoreText(say: Phrases, number: Cell, safe: readonly Cell[]): string {
  return `That is all that ${say.name(number)} needs, so ${say.areSafe(safe)}.`;
}

function sharedBy(say: Phrases, one: Cell, other: Cell): Cell[] {
  return say.cellsOf(one).filter((cell) => say.cellsOf(other).includes(cell));
}

/** Says how many mines `first` allows in the cells that it shares with `second`. */
function limitText(say: Phrases, first: Cell, second: Cell): string {
  const needs = say.needs(first);
  const shared = say.letters.cells(sharedBy(say, first, second), "subject");
  return `${needs}, so ${shared} hold at most ${
    plural(say.needOf(first), "mine")
  }.`;
}

/**
 * Explains a corner. Its proof needs a supposition for each cell, but a person
 * can simply add up what the two outer numbers allow, or what they force.
 */
export function cornerRemarks(say: Phrases, corner: Deduction): Remark[] {
  const { numbers: [one, middle, other], isCapped } = corner, { letters } = say;
  const outers = [one, other].map((number) => {
    const shared = sharedBy(say, number, middle);
    const own = say.cellsOf(number).filter((cell) => !shared.includes(cell));
    const held = say.needOf(number) - (isCapped ? 0 : own.length);
    return { number, shared, own, held };
  });
  const shared = outers.flatMap((outer) => outer.shared);
  const rest = say.cellsOf(middle).filter((cell) => !shared.includes(cell));
  const remarks = outers.map(({ number, shared, own, held }) => {
    if (isCapped) return letters.remark(limitText(say, number, middle));
    if (own.length === 0) return letters.remark(allCellsText(say, number));
    return letters.remark(
      `${say.needs(number)}${say.safeNote(number)}. ` +
        `Only ${own.length} can be in ${letters.cells(own, "subject")}, so ` +
        `${letters.cells(shared, "subject")} hold at least ${held}.`,
    );
  });
  const held = outers[0].held + outers[1].held;
  const needs = `${say.needs(middle)}. Together, ${
    letters.cells(shared, "subject")
  } hold at ${isCapped ? "most" : "least"} ${plural(held, "mine")}`;
  remarks.push(letters.remark(
    rest.length === 0
      ? `${needs}. It has no other cell${
        say.safeNote(middle)
      }, so they hold exactly ${held}.`
      : isCapped
      ? `${needs}. It has only ${plural(rest.length, "other cell")}${
        say.safeNote(middle)
      }, so ${say.areMines(rest)}.`
      : `${needs}. ${noMoreText(say, middle, rest)}`,
  ));
  for (const { number, shared, own, held } of outers) {
    if (own.length === 0) continue;
    const start = `Then ${letters.cells(shared, "subject")} hold exactly ` +
      `${plural(held, "mine")}.`;
    const name = say.name(number);
    const end = isCapped
      ? noMoreText(say, number, own)
      : `${name} still needs ${own.length} more, so ${say.areMines(own)}.`;
    remarks.push(letters.remark(`${start} ${end}`));
  }
  return remarks;
}
