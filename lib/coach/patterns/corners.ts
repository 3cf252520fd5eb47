import type { Cell } from "../../board/mod.ts";
import { type Clue, type ClueSet, ownCells, sharedCells } from "./clues.ts";
import type { Conclusion } from "./deduction.ts";

/** The corner patterns that players have a name for. */
const NAMES = ["1-3-1 corner", "2-2-2 corner", "1>2<1"];

/**
 * An outer number of a corner. It puts from `least` to `most` mines in the
 * cells that it shares with the middle number.
 */
interface OuterNumber {
  readonly clue: Clue;
  readonly shared: Cell[];
  readonly own: Cell[];
  readonly least: number;
  readonly most: number;
}

/**
 * Finds every pattern of three numbers that a clue is part of. Two outer
 * numbers each share separate cells with the middle one. Cells are proved when
 * the middle number needs the most mines that the outer ones allow, or only the
 * fewest that they force.
 */
export function cornersAt(clueSet: ClueSet, clue: Clue): Conclusion[] {
  return [clue, ...clueSet.partnersOf(clue)].flatMap((middle) => {
    const outers = clueSet.partnersOf(middle).map((outer) =>
      outerNumberOf(outer, middle)
    );
    return outers.flatMap((one, index) =>
      outers.slice(index + 1)
        .filter((other) => [middle, one.clue, other.clue].includes(clue))
        .flatMap((other) => cornerOf(one, middle, other) ?? [])
    );
  });
}

function outerNumberOf(clue: Clue, middle: Clue): OuterNumber {
  const shared = sharedCells(clue, middle), own = ownCells(clue, middle);
  const least = Math.max(0, clue.need - own.length);
  return { clue, shared, own, least, most: Math.min(clue.need, shared.length) };
}

function cornerOf(
  one: OuterNumber,
  middle: Clue,
  other: OuterNumber,
): Conclusion | undefined {
  if (one.shared.some((cell) => other.shared.includes(cell))) return undefined;
  const outers = [one, other];
  const rest = ownCells(middle, one.clue).filter((c) =>
    !other.shared.includes(c)
  );
  const isCapped = middle.need === one.most + other.most + rest.length;
  if (!isCapped && middle.need !== one.least + other.least) return undefined;
  const [safe, mined]: Cell[][] = isCapped ? [[], [...rest]] : [[...rest], []];
  for (const { clue, shared, own, least, most } of outers) {
    const inside = isCapped ? most : least;
    if (inside === 0) safe.push(...shared);
    if (inside === shared.length) mined.push(...shared);
    if (inside === clue.need) safe.push(...own);
    if (inside === clue.need - own.length) mined.push(...own);
  }
  if (safe.length + mined.length === 0) return undefined;
  const [a, b, c] = [one.clue.need, middle.need, other.clue.need];
  const name = rest.length > 0 ? `${a}-${b}-${c} corner` : `${a}>${b}<${c}`;
  return {
    pattern: "corner",
    variant: NAMES.find((known) => known === name),
    numbers: [one.clue.number, middle.number, other.clue.number],
    isCapped,
    safe,
    mined,
  };
}
