import type { Cell } from "../../board/mod.ts";
import { areJoined, type Chord } from "./chords.ts";

const MOST_CELLS = 64;
const MOST_PORTS = 32;

/**
 * A set of the mines and lone numbers at the cut, stored as two 32-bit words.
 */
export interface CellBits {
  readonly low: number;
  readonly high: number;
}

/**
 * One decision of the sweep, as bit masks. The cut separates the decided chords
 * from the rest. A port is something through which a group can still be joined
 * to another: an undecided chord, or an opening that borders one.
 */
export interface Stage {
  readonly cell: Cell;
  /** The mines that the chord needs flagged. */
  readonly mines: CellBits;
  /** The lone numbers that it opens. */
  readonly lone: CellBits;
  /** The lone numbers that it opens and that no earlier chord could open. */
  readonly newLone: CellBits;
  /** The mines and lone numbers that no later chord touches. */
  readonly pastCells: CellBits;
  /**
   * One mask for each opening that it borders and that no earlier chord does.
   */
  readonly newOpenings: readonly number[];
  /** The ports by which a group reaches the chord. */
  readonly entries: number;
  /** The ports that the chord reaches. */
  readonly exits: number;
  /** The ports that close once it is decided. */
  readonly pastPorts: number;
  /** The ports that are openings. */
  readonly openings: number;
  /** For each port, the ports that are in the same group if both are played. */
  readonly joined: readonly number[];
  /**
   * For each port that is a chord, the mines and lone numbers that it touches.
   */
  readonly touched: readonly CellBits[];
}

/** A port is either a chord or the unit number of an opening. */
type Port = Chord | number;

/** The stages for chords in an order, or undefined if a cut is too wide. */
export function stagesOf(order: readonly Chord[]): Stage[] | undefined {
  const lastForCell = lastChords(order, cellsOf);
  const lastForOpening = lastChords(order, (chord) => chord.openings);
  const cells = new BitSlots<Cell>(), ports = new BitSlots<Port>();
  const cellBits = (items: readonly Cell[]): CellBits => ({
    low: cells.bits(items, 0),
    high: cells.bits(items, 1),
  });
  const undecided = new Set(order);
  const joined: number[] = new Array(MOST_PORTS).fill(0);
  const touched: CellBits[] = new Array(MOST_PORTS).fill(cellBits([]));
  const stages: Stage[] = [];
  for (const chord of order) {
    undecided.delete(chord);
    const { cell, mines, lone, openings } = chord;
    const links = chord.links.filter((link) => undecided.has(link));
    const newLone = cells.admit(lone);
    cells.admit(mines);
    const newPorts = ports.admit([chord, ...links, ...openings]);
    if (cells.taken.size > MOST_CELLS) return undefined;
    if (ports.taken.size > MOST_PORTS) return undefined;
    for (const port of newPorts) joinPort(joined, ports, port);
    let allOpenings = 0;
    ports.taken.forEach((place, port) => {
      if (isOpening(port)) allOpenings |= 1 << place;
      else if (newPorts.includes(port) || areNear(port, chord)) {
        touched[place] = cellBits(cellsOf(port));
      }
    });
    const pastCells = cellsOf(chord).filter((other) =>
      lastForCell.get(other) === chord
    );
    const pastPorts = [
      chord,
      ...openings.filter((opening) => lastForOpening.get(opening) === chord),
    ];
    stages.push({
      cell,
      mines: cellBits(mines),
      lone: cellBits(lone),
      newLone: cellBits(newLone),
      pastCells: cellBits(pastCells),
      newOpenings: newPorts.filter(isOpening).map((port) => ports.bits([port])),
      entries: ports.bits([chord, ...openings]),
      exits: ports.bits([...links, ...openings]),
      pastPorts: ports.bits(pastPorts),
      openings: allOpenings,
      joined: [...joined],
      touched: [...touched],
    });
    cells.release(pastCells);
    ports.release(pastPorts);
  }
  return stages;
}

function cellsOf({ mines, lone }: Chord): Cell[] {
  return [...mines, ...lone];
}

function areNear(one: Chord, other: Chord): boolean {
  return one.mines.some((cell) => other.mines.includes(cell)) ||
    one.lone.some((cell) => other.lone.includes(cell));
}

function lastChords(
  order: readonly Chord[],
  itemsOf: (chord: Chord) => readonly number[],
): Map<number, Chord> {
  const last = new Map<number, Chord>();
  for (const chord of order) {
    for (const item of itemsOf(chord)) last.set(item, chord);
  }
  return last;
}

function isOpening(port: Port): port is number {
  return typeof port === "number";
}

/**
 * Enters a new port in the table of joined ports, and clears what its place
 * held before.
 */
function joinPort(joined: number[], ports: BitSlots<Port>, port: Port): void {
  const place = ports.taken.get(port)!;
  joined[place] = 0;
  ports.taken.forEach((otherPlace, other) => {
    joined[otherPlace] &= ~(1 << place);
    if (other === port || !meet(port, other)) return;
    joined[otherPlace] |= 1 << place;
    joined[place] |= 1 << otherPlace;
  });
}

function meet(one: Port, other: Port): boolean {
  if (isOpening(one)) return !isOpening(other) && other.openings.includes(one);
  return isOpening(other) ? meet(other, one) : areJoined(one, other);
}

/**
 * Gives each item a bit position while it is at the cut. Positions are used
 * again after they are released, so that a few words are enough for a whole
 * board.
 */
class BitSlots<Item> {
  readonly #placeOf = new Map<Item, number>();
  readonly #free: number[] = [];

  /** The items at the cut, with their places. */
  get taken(): ReadonlyMap<Item, number> {
    return this.#placeOf;
  }

  /** Gives a place to each item that has none, and returns those items. */
  admit(items: readonly Item[]): Item[] {
    const added = items.filter((item) => !this.#placeOf.has(item));
    for (const item of added) {
      this.#placeOf.set(item, this.#free.pop() ?? this.#placeOf.size);
    }
    return added;
  }

  /**
   * One 32-bit word of the mask for these items. Items that are not at the cut
   * are ignored.
   */
  bits(items: readonly Item[], word = 0): number {
    let bits = 0;
    for (const item of items) {
      const place = this.#placeOf.get(item) ?? -1;
      if (place >> 5 === word) bits |= 1 << place;
    }
    return bits;
  }

  release(items: readonly Item[]): void {
    for (const item of items) {
      this.#free.push(this.#placeOf.get(item)!);
      this.#placeOf.delete(item);
    }
  }
}
