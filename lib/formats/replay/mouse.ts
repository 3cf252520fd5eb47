import type { Cell } from "../../board/grid.ts";
import { FLAG } from "../../board/view.ts";
import {
  type Move,
  newGame,
  playInPlace,
  toggleFlag,
} from "../../game/game.ts";
import type { GameRecord, TimedMove } from "../../game/record.ts";
import { CLASSIC_RULES } from "../../game/rules.ts";
import type { MouseAction, Replay } from "./replay.ts";

/** What a mouse action asks of the cell under it. */
type Intent = "reveal" | "chord" | "mark";

/** The buttons of the classic game, and what pressing and releasing them means. */
class Buttons {
  #left = false;
  #right = false;
  #middle = false;
  #shift = false;
  /** After a chord, letting go of the other button does nothing. */
  #hasChorded = false;

  take(action: MouseAction): Intent | undefined {
    switch (action) {
      case "l":
        return this.take(this.#left ? "lr" : "lc");
      case "r":
        return this.take(this.#right ? "rr" : "rc");
      case "m":
        return this.take(this.#middle ? "mr" : "mc");
      case "cc":
        this.#left = this.#right = true;
        return undefined;
      case "lc":
      case "sc":
        this.#left = true;
        this.#shift = action === "sc";
        this.#hasChorded = false;
        return undefined;
      case "rc":
        this.#right = true;
        return this.#left ? undefined : "mark";
      case "mc":
      case "mr":
        this.#middle = action === "mc";
        return this.#middle ? undefined : "chord";
      case "lr":
        this.#left = false;
        if (this.#right || this.#shift) return "chord";
        return this.#hasChorded ? undefined : "reveal";
      case "rr":
        this.#right = false;
        this.#hasChorded = this.#left;
        return this.#left ? "chord" : undefined;
      case "pf":
        return "mark";
      case "mt":
        return undefined;
    }
  }
}

/** The moves that a replay's mouse makes in the engine; idle clicks drop out. */
export function recordOfReplay({ field, steps, hasMarks }: Replay): GameRecord {
  const game = newGame(field, CLASSIC_RULES);
  const buttons = new Buttons();
  const moves: TimedMove[] = [];
  // To the engine a question mark is a hidden cell, but it takes a right click.
  const questioned = new Set<Cell>();
  let marksAreOn = hasMarks, started: number | undefined;
  for (const { at, action, cell } of steps) {
    if (action === "mt") marksAreOn = !marksAreOn;
    const intent = buttons.take(action);
    if (!intent || cell === undefined) continue;
    if (intent === "mark" && questioned.delete(cell)) continue;
    if (intent === "mark" && marksAreOn && game.cells[cell] === FLAG) {
      questioned.add(cell);
    }
    const move: Move = intent === "mark"
      ? toggleFlag(game, cell)
      : { kind: intent, cell };
    if (playInPlace(game, move)) continue;
    if (intent === "reveal") started ??= at;
    moves.push({
      ...move,
      at: Math.max(at - (started ?? at), moves.at(-1)?.at ?? 0),
    });
  }
  return { field, rules: CLASSIC_RULES, moves };
}
