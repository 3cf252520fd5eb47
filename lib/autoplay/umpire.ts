import {
  type Cell,
  coordinatesOf,
  type Level,
  mapRows,
  type Size,
  type View,
} from "../board/mod.ts";
import { makePosition } from "../formats/mod.ts";
import { Solver } from "../solver/mod.ts";

/** Tells a player's guesses from its certain moves, whatever the player claims. */
export class Umpire {
  guesses = 0;
  /** Whether the last guess was made while some cell was safe. */
  wasLastNeedless = false;
  /** A line of JSON for each guess, if those are kept. */
  positions?: string;
  readonly #solver: Solver;

  constructor(level: Level, private readonly keepsPositions: boolean) {
    this.#solver = new Solver(level);
  }

  fits(size: Size): boolean {
    return this.#solver.fits(size);
  }

  restart(mines: number): void {
    this.#solver.restart(mines);
    this.guesses = 0;
    this.wasLastNeedless = false;
    this.positions = this.keepsPositions ? "" : undefined;
  }

  /** Looks at a hidden cell that is about to be opened. */
  judge(view: View, cell: Cell): void {
    const solver = this.#solver;
    if (solver.known(cell) === "safe") return;
    solver.follow(view);
    if (solver.decide(cell) === "safe") return;
    this.guesses++;
    this.wasLastNeedless = solver.deduce().length > 0;
    if (!this.keepsPositions) return;
    const chances = solver.probabilities();
    const probability = mapRows(view, (cell) => chances[cell]);
    const chosen = coordinatesOf(view, cell);
    this.positions += `${
      JSON.stringify({ ...makePosition(view), probability, chosen })
    }\n`;
  }
}
