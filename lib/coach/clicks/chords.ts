import { type Cell, neighbours } from "../../board/mod.ts";
import { NONE, type Units } from "./units.ts";

/**
 * A chord takes one click, plus one to reveal its number if no other chord or
 * opening does that.
 */
export const CHORD_CLICKS = 2;

/**
 * A number that might be chorded, with the facts that decide whether that saves
 * clicks.
 */
export interface Chord {
  readonly cell: Cell;
  /** The mines that it needs flagged. */
  readonly mines: readonly Cell[];
  /**
   * The lone numbers that it saves a click on. It may be one of them itself.
   */
  readonly lone: readonly Cell[];
  /** The openings that it borders, as units. */
  readonly openings: readonly number[];
  /** The chords that touch it, except those that share an opening with it. */
  links: Chord[];
}

/**
 * The numbers that may be worth chording, in reading order. A shortest solution
 * exists that uses no others.
 */
export function usefulChords(units: Units): Chord[] {
  const chords = new Map<Cell, Chord>();
  units.hints.forEach((hint, cell) => {
    if (hint > 0) chords.set(cell, chordAt(units, cell));
  });
  const around = (cell: Cell): Chord[] =>
    neighbours(units.field, cell)
      .map((other) => chords.get(other))
      .filter((chord) => chord !== undefined);
  // For each mine, how many chords would share the click that flags it.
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
  // Dropping a chord may make those near it useless too, so they are checked
  // again. The set works as a queue, because a loop also visits items added
  // while it runs.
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
 * The most clicks that a chord can save. It saves one for each group that it
 * joins through `links`, and one for each lone number that those groups do not
 * open.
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

/**
 * Whether `other` is at least as good as `chord`: it needs no extra flags, and
 * it opens and joins everything that `chord` does.
 */
function replaces(other: Chord, chord: Chord): boolean {
  return isWithin(other.mines, chord.mines) &&
    isWithin(chord.lone, other.lone) &&
    isWithin(chord.openings, other.openings) &&
    chord.links.every((link) => link === other || areJoined(link, other));
}

function isWithin(part: readonly number[], whole: readonly number[]): boolean {
  return part.every((item) => whole.includes(item));
}
