import type { Cell } from "../../board/mod.ts";
import type { Finding } from "./deduction.ts";
import { type Clue, type Ledger, ownCells, sharedCells } from "./ledger.ts";

/** The corners that players have a name for. */
const NAMES = ["1-3-1 corner", "2-2-2 corner", "1>2<1"];

/** An outer number, and the bounds that it sets on its part of the middle's cells. */
interface Wing {
  readonly clue: Clue;
  readonly shared: Cell[];
  readonly own: Cell[];
  readonly least: number;
  readonly most: number;
}

/**
 * Every three-number pattern that a clue is part of. Two outer numbers each cap,
 * or force, the mines in a separate part of the middle one's cells.
 */
export function cornersAt(ledger: Ledger, clue: Clue): Finding[] {
  return [clue, ...ledger.partnersOf(clue)].flatMap((middle) => {
    const wings = ledger.partnersOf(middle).map((outer) =>
      wingOf(outer, middle)
    );
    return wings.flatMap((one, index) =>
      wings.slice(index + 1)
        .filter((other) => [middle, one.clue, other.clue].includes(clue))
        .flatMap((other) => cornerOf(one, middle, other) ?? [])
    );
  });
}

function wingOf(clue: Clue, middle: Clue): Wing {
  const shared = sharedCells(clue, middle), own = ownCells(clue, middle);
  const least = Math.max(0, clue.need - own.length);
  return { clue, shared, own, least, most: Math.min(clue.need, shared.length) };
}

function cornerOf(one: Wing, middle: Clue, other: Wing): Finding | undefined {
  if (one.shared.some((cell) => other.shared.includes(cell))) return undefined;
  const wings = [one, other];
  const rest = ownCells(middle, one.clue).filter((c) =>
    !other.shared.includes(c)
  );
  const isCapped = middle.need === one.most + other.most + rest.length;
  if (!isCapped && middle.need !== one.least + other.least) return undefined;
  const [safe, mined]: Cell[][] = isCapped ? [[], [...rest]] : [[...rest], []];
  for (const { clue, shared, own, least, most } of wings) {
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
