import { type Cell, neighbours } from "../../board/mod.ts";
import { NONE, type Units } from "./units.ts";

/** The chord itself, and the reveal that starts it if it joins no group. */
export const CHORD_CLICKS = 2;

/** A number that might be chorded, with all that decides whether it pays. */
export interface Chord {
  readonly cell: Cell;
  /** The mines that it needs flagged. */
  readonly mines: readonly Cell[];
  /** The lone numbers that it saves a click on, itself among them. */
  readonly lone: readonly Cell[];
  /** The openings that it borders, as units. */
  readonly openings: readonly number[];
  /** The chords that touch it, but for those that share an opening with it. */
  links: Chord[];
}

/** The numbers that a shortest line needs to consider, in reading order. */
export function usefulChords(units: Units): Chord[] {
  const chords = new Map<Cell, Chord>();
  units.hints.forEach((hint, cell) => {
    if (hint > 0) chords.set(cell, chordAt(units, cell));
  });
  const around = (cell: Cell): Chord[] =>
    neighbours(units.field, cell)
      .map((other) => chords.get(other))
      .filter((chord) => chord !== undefined);
  // By mine: how many chords would share the click that flags it.
  const sharers = new Int8Array(units.hints.length);
  for (const chord of chords.values()) {
    chord.links = around(chord.cell).filter((c) => !shareOpening(chord, c));
    for (const mine of chord.mines) sharers[mine]++;
  }
  const isUseful = (chord: Chord): boolean => {
    const ownMines = chord.mines.filter((mine) => sharers[mine] === 1).length;
    const saved = chord.openings.length + mostSaved(chord.links, chord.lone);
    return saved > CHORD_CLICKS + ownMines &&
      !around(chord.cell).some((other) => replaces(other, chord));
  };
  // Dropping a chord may leave those near it useless too. A set that grows
  // while it is walked serves as the queue.
  const unchecked = new Set(chords.values());
  for (const chord of unchecked) {
    unchecked.delete(chord);
    if (isUseful(chord)) continue;
    chords.delete(chord.cell);
    for (const other of chord.links) {
      other.links = other.links.filter((link) => link !== chord);
      unchecked.add(other);
    }
    for (const mine of chord.mines) {
      if (--sharers[mine] === 1) unchecked.add(around(mine)[0]);
    }
  }
  return [...chords.values()];
}

function chordAt({ field, hints, unitOf }: Units, cell: Cell): Chord {
  const mines: Cell[] = [], lone: Cell[] = [], openings: number[] = [];
  for (const other of [cell, ...neighbours(field, cell)]) {
    const unit = unitOf[other];
    if (hints[other] === NONE) mines.push(other);
    else if (hints[other] > 0 && unit !== NONE) lone.push(other);
    else if (unit !== NONE && !openings.includes(unit)) openings.push(unit);
  }
  return { cell, mines, lone, openings, links: [] };
}

function shareOpening(one: Chord, other: Chord): boolean {
  return one.openings.some((opening) => other.openings.includes(opening));
}

/** Whether two chords are in one group whenever both are played. */
export function areJoined(one: Chord, other: Chord): boolean {
  return one.links.includes(other) || shareOpening(one, other);
}

/**
 * The most that a chord can save: a click for each group that it joins through
 * `links`, and for each lone number that those groups leave to it.
 */
function mostSaved(
  links: readonly Chord[],
  lone: readonly Cell[],
): number {
  let most = lone.length;
  links.forEach((link, index) => {
    const apart = links.filter((other, at) =>
      at > index && !areJoined(link, other)
    );
    const left = lone.filter((cell) => !link.lone.includes(cell));
    most = Math.max(most, 1 + mostSaved(apart, left));
  });
  return most;
}

/** Whether `other` needs no more flags, and opens and joins as much. */
function replaces(other: Chord, chord: Chord): boolean {
  return isWithin(other.mines, chord.mines) &&
    isWithin(chord.lone, other.lone) &&
    isWithin(chord.openings, other.openings) &&
    chord.links.every((link) => link === other || areJoined(link, other));
}

function isWithin(part: readonly number[], whole: readonly number[]): boolean {
  return part.every((item) => whole.includes(item));
}
