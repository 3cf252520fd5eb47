import { type Cell, neighbours } from "../../board/mod.ts";
import { CHORD_CLICKS } from "./chords.ts";
import { NONE, type Units } from "./units.ts";

/**
 * Chooses chords as the ZiNi method does. It takes the chord that saves the
 * most clicks, and repeats until every remaining chord would cost extra. Unlike
 * ZiNi, it also counts the reveal that is saved by joining two groups.
 */
export function greedyChords(units: Units): Cell[] {
  const { field, hints, unitOf, openings } = units;
  const chords: Cell[] = [];
  const isChorded = new Uint8Array(hints.length);
  /** Marks the mines that are flagged and the numbers that are open. */
  const isDone = new Uint8Array(hints.length);
  /**
   * A union-find forest over the openings and then the cells. Each tree is one
   * group.
   */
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

  // A cell is queued again whenever its saving may have risen. If its saving
  // has fallen, that is noticed when it is taken from the queue.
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
