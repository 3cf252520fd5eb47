// Finds the steps that use the mine total. It chooses groups of cells that do
// not overlap, and that together must hold as many mines as possible. To show
// that too few mines fit, it does the same with safe cells in place of mines.

import { type Cell, cellsWhere } from "../../board/mod.ts";
import type { Clue, ClueSet } from "../patterns/clues.ts";
import type { Facts } from "./facts.ts";
import type { CellGroup, CountStep } from "./steps.ts";
import type { WorkLimit } from "./work_limit.ts";

/** What the groups are chosen to hold as many of as possible. */
type Counted = "mines" | "safe cells";
const COUNTED: readonly Counted[] = ["mines", "safe cells"];

/** Compares the mines that are left in one position with what its numbers need. */
export class MineCounter {
  readonly #undecided: Cell[];
  readonly #minesLeft: number;
  /** A supposition changes few clues, so most regions come up again and again. */
  readonly #groupsByRegion = new Map<string, CellGroup[]>();

  constructor(base: ClueSet, mines: number, private readonly work: WorkLimit) {
    const { view } = base;
    this.#undecided = cellsWhere(
      view,
      (cell) => view.cells[cell] < 0 && !base.isSettled(cell),
    );
    this.#minesLeft = mines - base.settledMines;
  }

  /** A step that the total gives, if there is one. */
  step(facts: Facts): CountStep | undefined {
    const packings = this.#packings(facts);
    for (const { counted, groups, spare } of packings) {
      if (spare >= 0) continue;
      const needed = withoutSpareGroups(groups, counted, -spare - 1);
      return { groups: needed, safe: [], mined: [], impossible: true };
    }
    const steps = packings.filter(({ spare }) => spare === 0).flatMap(
      ({ counted, groups }): CountStep[] => {
        const inside = new Set(groups.flatMap(({ cells }) => cells));
        const outside = this.#undecided.filter((cell) =>
          !inside.has(cell) && !facts.decided.has(cell)
        );
        this.work.spend(this.#undecided.length >> 3);
        if (outside.length === 0) return [];
        return counted === "mines"
          ? [{ groups, safe: outside, mined: [] }]
          : [{ groups, safe: [], mined: outside }];
      },
    );
    return steps.sort((a, b) => a.groups.length - b.groups.length)[0];
  }

  /** How far the total is from deciding anything. At 0 it may give a step. */
  spare(facts: Facts): number {
    return Math.min(...this.#packings(facts).map(({ spare }) => spare));
  }

  /** `spare` is how many mines, or safe cells, are left after the groups. */
  #packings(
    facts: Facts,
  ): { counted: Counted; groups: CellGroup[]; spare: number }[] {
    let mines = this.#minesLeft;
    for (const isMine of facts.decided.values()) mines -= Number(isMine);
    const safe = this.#undecided.length - facts.decided.size - mines;
    const regions = regionsOf(facts);
    this.work.spend(facts.base.clues.size);
    return COUNTED.map((counted) => {
      const groups = regions.flatMap((clues) => this.#groupsIn(clues, counted));
      const held = groups.reduce((sum, g) => sum + heldBy(g, counted), 0);
      const spare = (counted === "mines" ? mines : safe) - held;
      return { counted, groups, spare };
    });
  }

  #groupsIn(clues: Clue[], counted: Counted): CellGroup[] {
    const key = counted +
      clues.map(({ number, need, cells }) => `${number}:${need}:${cells}`)
        .join(" ");
    let groups = this.#groupsByRegion.get(key);
    if (!groups) {
      groups = bestGroups(clues, counted, this.work);
      this.#groupsByRegion.set(key, groups);
    }
    return groups;
  }
}

/** The fewest mines, or safe cells, that a group holds. */
function heldBy({ cells, least, most }: CellGroup, counted: Counted): number {
  return counted === "mines" ? least : cells.length - most;
}

/** Leaves out groups, the hardest first, that together hold at most `excess`. */
function withoutSpareGroups(
  groups: CellGroup[],
  counted: Counted,
  excess: number,
): CellGroup[] {
  const dropped = new Set<CellGroup>();
  for (const group of groups.toSorted((a, b) => effortOf(b) - effortOf(a))) {
    if (heldBy(group, counted) > excess) continue;
    excess -= heldBy(group, counted);
    dropped.add(group);
  }
  return groups.filter((group) => !dropped.has(group));
}

/** How hard a group is to check. All the cells of one number are the easiest. */
function effortOf({ numbers, least, most }: CellGroup): number {
  return 2 * numbers.length + Number(least < most);
}

/** Splits the clues into sets that share no cell. Neighbours stay close in each. */
function regionsOf(facts: Facts): Clue[][] {
  const seen = new Set<Cell>(), regions: Clue[][] = [];
  for (const { number: first } of facts.openClues()) {
    if (seen.has(first)) continue;
    const region = new Set([first]);
    for (const number of region) {
      seen.add(number);
      for (const partner of facts.partnersOf(number)) region.add(partner);
    }
    regions.push([...region].map((number) => facts.clueOf(number)));
  }
  return regions;
}

/**
 * The bounds on some cells of a clue. The mines that it needs are there or in
 * its other cells, and `helper` may limit what those other cells can hold.
 */
function groupOf(cells: Cell[], clue: Clue, helper?: Clue): CellGroup {
  const others = clue.cells.filter((cell) => !cells.includes(cell));
  let leastInOthers = 0, mostInOthers = others.length;
  if (helper) {
    const shared = others.filter((cell) => helper.cells.includes(cell)).length;
    leastInOthers = Math.max(0, helper.need - (helper.cells.length - shared));
    mostInOthers -= Math.max(0, shared - helper.need);
  }
  return {
    numbers: helper ? [clue.number, helper.number] : [clue.number],
    cells,
    least: Math.max(0, clue.need - mostInOthers),
    most: Math.min(cells.length, clue.need - leastInOthers),
  };
}

/**
 * The groups that a clue offers: all its cells, and what is left of them
 * without the cells of one or two other clues.
 */
function groupsAt(clue: Clue, clues: Clue[], counted: Counted): CellGroup[] {
  const partners = clues.filter((other) =>
    other !== clue && other.cells.some((cell) => clue.cells.includes(cell))
  );
  const groups = new Map([[`${clue.cells}`, groupOf(clue.cells, clue)]]);
  for (const [index, one] of partners.entries()) {
    for (const other of partners.slice(index)) {
      const cells = clue.cells.filter((cell) =>
        !one.cells.includes(cell) && !other.cells.includes(cell)
      );
      if (cells.length === 0 || groups.has(`${cells}`)) continue;
      const best = partners.map((helper) => groupOf(cells, clue, helper))
        .reduce(
          (a, b) => heldBy(b, counted) > heldBy(a, counted) ? b : a,
          groupOf(cells, clue),
        );
      groups.set(`${cells}`, best);
    }
  }
  return [...groups.values()].filter((group) => heldBy(group, counted) > 0);
}

/** Some groups that do not overlap, as a linked list. */
interface Packing {
  readonly score: number;
  readonly group?: CellGroup;
  readonly rest?: Packing;
}

/** Holding one more mine matters more than any difference in effort. */
const HELD_SCORE = 1e6;
/** If a region is so tangled that more packings matter, only the best are kept. */
const MOST_PACKINGS = 200;

/**
 * Chooses the groups of a region that hold the most. It goes through the cells
 * in order. Of the packings that cover the same cells further on, it keeps only
 * the best.
 */
function bestGroups(
  clues: Clue[],
  counted: Counted,
  work: WorkLimit,
): CellGroup[] {
  const order = [...new Set(clues.flatMap(({ cells }) => cells))];
  const placeOf = new Map(order.map((cell, place) => [cell, place]));
  const startingAt = order.map((): [CellGroup, bigint][] => []);
  work.spend(10 * clues.length + (clues.length ** 2 >> 3));
  if (work.isReached) return [];
  for (const group of clues.flatMap((clue) => groupsAt(clue, clues, counted))) {
    const places = group.cells.map((cell) => placeOf.get(cell)!);
    const first = Math.min(...places);
    const bits = places.reduce((all, at) => all | 1n << BigInt(at - first), 0n);
    startingAt[first].push([group, bits]);
  }
  // In a key, bit 0 is set if this cell is covered, bit 1 if the next is, and so on.
  let packings = new Map<bigint, Packing>([[0n, { score: 0 }]]);
  for (const choices of startingAt) {
    const next = new Map<bigint, Packing>();
    const offer = (covered: bigint, packing: Packing): void => {
      const rival = next.get(covered >> 1n);
      if (!rival || rival.score < packing.score) {
        next.set(covered >> 1n, packing);
      }
    };
    for (const [covered, rest] of packings) {
      offer(covered, rest);
      for (const [group, bits] of choices) {
        if (covered & bits) continue;
        const score = rest.score + HELD_SCORE * heldBy(group, counted) -
          10 * effortOf(group) - group.cells.length;
        offer(covered | bits, { score, group, rest });
      }
    }
    work.spend(packings.size);
    packings = next.size <= MOST_PACKINGS ? next : new Map(
      [...next].sort(([, a], [, b]) => b.score - a.score)
        .slice(0, MOST_PACKINGS),
    );
  }
  const groups: CellGroup[] = [];
  for (let at = packings.get(0n); at?.group; at = at.rest) {
    groups.unshift(at.group);
  }
  return groups;
}
