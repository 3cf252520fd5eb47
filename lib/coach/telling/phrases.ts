import { type Cell, neighbours } from "../../board/mod.ts";
import { listOf, plural } from "../../text/mod.ts";
import type { VisibleBoard } from "../patterns/clues.ts";
import type { Lettering } from "./remarks.ts";

/** Chooses the word for one thing or for several. */
export function byCount(count: number, one: string, several: string): string {
  return count === 1 ? one : several;
}

/**
 * The phrases that the sentences of a proof are built from. They describe the
 * board as it stands at one step, and they mark each cell that they speak of.
 */
export class Phrases {
  constructor(
    readonly view: VisibleBoard,
    readonly letters: Lettering,
    /** Whether each settled cell is a mine. */
    readonly known: Map<Cell, boolean>,
  ) {}

  /** The same phrases, for the steps inside a supposition. */
  supposing(cell: Cell, isMine: boolean): Phrases {
    const known = new Map(this.known).set(cell, isMine);
    return new Phrases(this.view, this.letters, known);
  }

  /** The undecided cells around a number. */
  cellsOf(number: Cell): Cell[] {
    return this.#around(number, undefined);
  }

  needOf(number: Cell): number {
    return this.view.cells[number] - this.#around(number, true).length;
  }

  /** `the 2a`. It also marks the settled cells around it. */
  name(number: Cell): string {
    for (const isMine of [true, false]) {
      this.letters.settled(this.#around(number, isMine), isMine);
    }
    return this.letters.number(number);
  }

  /** `2 mines (A and x)`, or an empty text if the number touches no known mine. */
  knownMines(number: Cell): string {
    const mines = this.#around(number, true);
    if (mines.length === 0) return "";
    const labels = listOf(this.letters.settled(mines, true), "and");
    return `${plural(mines.length, "mine")} (${labels})`;
  }

  /** `the 2a needs 2 mines`, or `the 2a has 1 mine (x) and needs 1 more`. */
  needs(number: Cell): string {
    const name = this.name(number), has = this.knownMines(number);
    const need = this.needOf(number);
    return has
      ? `${name} has ${has} and needs ${need || "no"} more`
      : `${name} needs ${need === 0 ? "no mine" : plural(need, "mine")}`;
  }

  /** ` (already safe: B)`, to say why a number has fewer cells than it seems to. */
  safeNote(number: Cell): string {
    const safe = this.#around(number, false);
    if (safe.length === 0) return "";
    const labels = this.letters.settled(safe, false);
    return ` (already safe: ${listOf(labels, "and")})`;
  }

  /** `A and B are safe`. Inside a supposition, that is not shown as a fact. */
  areSafe(cells: readonly Cell[]): string {
    const names = this.letters.cells(cells, this.roleOf("safe"));
    return `${names} ${byCount(cells.length, "is", "are")} safe`;
  }

  areMines(cells: readonly Cell[]): string {
    const names = this.letters.cells(cells, this.roleOf("mine"));
    return `${names} ${byCount(cells.length, "is a mine", "are mines")}`;
  }

  roleOf(role: "safe" | "mine"): "safe" | "mine" | "subject" {
    return this.letters.pinned.length > 0 ? "subject" : role;
  }

  #around(number: Cell, state: boolean | undefined): Cell[] {
    return neighbours(this.view, number).filter((cell) =>
      this.view.cells[cell] < 0 && this.known.get(cell) === state
    );
  }
}
