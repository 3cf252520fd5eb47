import { type Cell, neighbours } from "../../board/mod.ts";
import { CHORD_CLICKS } from "./chords.ts";
import { NONE, type Units } from "./units.ts";

/**
 * Chords found as ZiNi finds them: the one that saves most, for as long as one
 * loses nothing. It also counts the reveal saved by joining two groups.
 */
export function greedyChords(units: Units): Cell[] {
  const { field, hints, unitOf, openings } = units;
  const chords: Cell[] = [];
  const isChorded = new Uint8Array(hints.length);
  /** Mines that are flagged, and numbers that are open. */
  const isDone = new Uint8Array(hints.length);
  /** A forest over the openings and then the cells, whose trees are groups. */
  const parents = new Int32Array(openings + hints.length).map((_, at) => at);

  const groupAt = (cell: Cell): number => {
    if (hints[cell] !== 0 && !isChorded[cell]) return NONE;
    let at = hints[cell] === 0 ? unitOf[cell] : openings + cell;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  };
  const isLone = (cell: Cell): boolean =>
    hints[cell] > 0 && unitOf[cell] !== NONE && !isDone[cell];
  const savingAt = (cell: Cell): number => {
    if (hints[cell] <= 0 || isChorded[cell]) return -1;
    const groups: number[] = [];
    let saving = Number(isLone(cell)) - CHORD_CLICKS;
    for (const other of neighbours(field, cell)) {
      const group = groupAt(other);
      if (group !== NONE && !groups.includes(group)) groups.push(group);
      if (hints[other] === NONE && !isDone[other]) saving--;
      if (isLone(other)) saving++;
    }
    return saving + groups.length;
  };

  // A cell is offered again when its saving may rise; a fall shows at its turn.
  const bySaving: Cell[][] = [];
  const offer = (cell: Cell): void => {
    const saving = savingAt(cell);
    if (saving >= 0) (bySaving[saving] ??= []).push(cell);
  };
  const chord = (cell: Cell): void => {
    const around = neighbours(field, cell);
    const newFlags = around.filter((n) => hints[n] === NONE && !isDone[n]);
    chords.push(cell);
    isChorded[cell] = isDone[cell] = 1;
    for (const other of around) {
      const group = groupAt(other);
      if (group !== NONE) parents[group] = openings + cell;
      isDone[other] = 1;
    }
    around.forEach(offer);
    for (const mine of newFlags) neighbours(field, mine).forEach(offer);
  };

  for (let cell = 0; cell < hints.length; cell++) offer(cell);
  while (bySaving.length > 0) {
    const best = bySaving.length - 1, cell = bySaving[best]?.pop();
    if (cell === undefined) bySaving.pop();
    else if (savingAt(cell) >= best) chord(cell);
    else offer(cell);
  }
  return chords;
}
