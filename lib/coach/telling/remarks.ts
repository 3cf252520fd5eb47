// A remark is one thing that the coach says, with marks for the board. Its text
// names a hidden cell by a capital letter, such as A, and a number by its value
// and a small letter, such as 2a. So the text needs no colour, and it is the
// same in every front end.

import type { Cell } from "../../board/mod.ts";
import { listOf } from "../../text/mod.ts";
import type { VisibleBoard } from "../patterns/clues.ts";

/**
 * The part that a cell plays in a remark, which gives its colour. `safe` and
 * `mine` are what the remark proves, `known` was settled before, and `subject`
 * is any other hidden cell that it speaks of. `played` is the cell that the
 * player chose, and `better` is a better guess.
 */
export type CellRole =
  | "number"
  | "subject"
  | "known"
  | "safe"
  | "mine"
  | "played"
  | "better";

/** What to draw on one cell. */
export interface CellMark {
  /** The cell to draw on. */
  readonly cell: Cell;
  /** The part that it plays. */
  readonly role: CellRole;
  /** The name that the text uses, such as `A`, `2a`, `x` or `o`. */
  readonly label: string;
}

/** One thing to say, and the cells to mark while it is shown. */
export interface Remark {
  /** The sentences. They name cells by the labels of `marks`. */
  readonly text: string;
  /** What to draw on the board. */
  readonly marks: readonly CellMark[];
  /** The cell to move the cursor to, if the remark tells the player the answer. */
  readonly target?: Cell;
  /**
   * What is being supposed, such as `A is a mine`. A front end that shows one
   * remark at a time repeats it, because the text is not true without it.
   */
  readonly supposing?: string;
}

/** The labels of settled cells that have no letter. */
export const KNOWN_MINE = "x", KNOWN_SAFE = "o";

/** Letters that look like a flag, a digit, a plural or the labels above are left out. */
const CELL_LETTERS = "ABCDEGHJKLMNPQRSTUVWYZ";
const NUMBER_LETTERS = "abcdefghjkmnpqrtuvwyz";

/**
 * Gives out the letters of one explanation, and collects the marks of the remark
 * that is being written. A cell keeps its letter from one remark to the next.
 */
export class Lettering {
  /** The cells that have each letter. The letter used longest ago comes first. */
  readonly #cellsOf = new Map<string, readonly Cell[]>();
  readonly #letterOf = new Map<Cell, string>();
  readonly #marks = new Map<Cell, CellMark>();
  /** Cells that keep their letters, and are marked in every remark. */
  readonly pinned: Cell[] = [];

  constructor(private readonly view: VisibleBoard) {}

  /** Gives each cell a letter, and lists them: `A, B and C`. */
  cells(
    cells: readonly Cell[],
    role: CellRole,
    joiner: "and" | "or" = "and",
  ): string {
    const letters = cells.toSorted((a, b) => a - b)
      .map((cell) => this.#name([cell], role, CELL_LETTERS));
    return listOf(letters.sort(), joiner);
  }

  /** Gives one letter to all the cells: `the cells marked A`. */
  group(cells: readonly Cell[], role: CellRole): string {
    const letter = this.#name(cells, role, CELL_LETTERS);
    return cells.length === 1 ? letter : `the cells marked ${letter}`;
  }

  /** Names a revealed cell: `the 2a`. */
  number(cell: Cell): string {
    const letter = this.#name([cell], "number", NUMBER_LETTERS);
    return `the ${this.view.cells[cell]}${letter}`;
  }

  /** Marks settled cells and gives their labels, such as `A` and `x`. */
  settled(cells: readonly Cell[], isMine: boolean): string[] {
    const labels = cells.map((cell) => {
      const own = this.#ownLetter(cell);
      if (own) return this.#name([cell], "known", CELL_LETTERS);
      const label = isMine ? KNOWN_MINE : KNOWN_SAFE;
      this.#marks.set(cell, { cell, role: "known", label });
      return label;
    });
    return [...new Set(labels)].sort();
  }

  /** Marks some cells again without naming them, if they still have letters. */
  keep(cells: readonly Cell[]): void {
    for (const cell of cells) {
      const label = this.#letterOf.get(cell);
      if (!label || this.#marks.has(cell)) continue;
      this.#marks.set(cell, { cell, role: "subject", label });
    }
  }

  /** Takes back all letters but those of the pinned cells. */
  restart(): void {
    for (const [letter, [cell]] of [...this.#cellsOf]) {
      if (!this.pinned.includes(cell)) this.#release(letter);
    }
  }

  /** Finishes a remark, with the marks that were named since the last one. */
  remark(text: string, target?: Cell): Remark {
    this.keep(this.pinned);
    const marks = [...this.#marks.values()];
    this.#marks.clear();
    return { text: text.replace(/(?<=^|[.!] )the /g, "The "), marks, target };
  }

  #ownLetter(cell: Cell): string | undefined {
    const letter = this.#letterOf.get(cell);
    return letter && this.#cellsOf.get(letter)!.length === 1
      ? letter
      : undefined;
  }

  #name(cells: readonly Cell[], role: CellRole, alphabet: string): string {
    const own = cells.length === 1 ? this.#ownLetter(cells[0]) : undefined;
    const letter = own ?? this.#freeLetter(alphabet);
    this.#release(letter);
    this.#cellsOf.set(letter, cells);
    for (const cell of cells) {
      const old = this.#letterOf.get(cell);
      if (old && old !== letter) this.#release(old);
      this.#letterOf.set(cell, letter);
      const value = role === "number" ? this.view.cells[cell] : "";
      this.#marks.set(cell, { cell, role, label: value + letter });
    }
    return letter;
  }

  /** An unused letter or, if there is none, the one that was used longest ago. */
  #freeLetter(alphabet: string): string {
    return [...alphabet].find((letter) => !this.#cellsOf.has(letter)) ??
      [...this.#cellsOf].find(([letter, [cell]]) =>
        alphabet.includes(letter) && !this.pinned.includes(cell)
      )![0];
  }

  #release(letter: string): void {
    for (const cell of this.#cellsOf.get(letter) ?? []) {
      this.#letterOf.delete(cell);
    }
    this.#cellsOf.delete(letter);
  }
}

/** If there are more cells than this, they are counted instead of listed. */
const MOST_LISTED = 8;
const LABEL = /(?:[Tt]he cells marked )?\b([A-Zxo]|\d[a-z])\b/g;

/**
 * The text of a remark for a board on which only some marks are drawn, or none.
 * A cell whose mark is not drawn is named by its place.
 */
export function textWithPlaces(
  { text, marks }: Pick<Remark, "text" | "marks">,
  placeOf: (cell: Cell) => string,
  isDrawn: (cell: Cell) => boolean = () => false,
): string {
  const partlyDrawn = new Set<string>();
  const named = text.replace(LABEL, (whole, label: string) => {
    const cells = marks.filter((mark) => mark.label === label).map(({ cell }) =>
      cell
    );
    if (cells.every(isDrawn)) return whole;
    if (cells.some(isDrawn)) {
      partlyDrawn.add(label);
      return whole;
    }
    if (label.length > 1) return `${label[0]} at ${placeOf(cells[0])}`;
    return cells.length > MOST_LISTED
      ? `${cells.length} cells from ${placeOf(cells[0])} on`
      : listOf(cells.map(placeOf), "and");
  });
  if (partlyDrawn.size === 0) return named;
  const labels = listOf([...partlyDrawn], "or");
  return `${named} Some cells marked ${labels} are out of view.`;
}
