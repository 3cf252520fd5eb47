import { type Cell, FLAG } from "../../board/mod.ts";
import {
  CLASSIC_RULES,
  type Draft,
  type GameRecord,
  type Move,
  newGame,
  playInPlace,
  type TimedMove,
  toggleFlag,
} from "../../game/mod.ts";
import type { MouseAction, Replay } from "./replay.ts";

/** What a mouse action asks of the cell under it. */
type ClickKind = "reveal" | "chord" | "mark";

/** The buttons of the classic game, and what pressing and releasing them means. */
class Buttons {
  #left = false;
  #right = false;
  #middle = false;
  #shift = false;
  /** After a chord, letting go of the other button does nothing. */
  #hasChorded = false;

  get isRightDown(): boolean {
    return this.#right;
  }

  take(action: MouseAction): ClickKind | undefined {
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

/** A game, and the log of the clicks that are played on it. */
class Log {
  readonly moves: TimedMove[] = [];
  readonly wasted: TimedMove[] = [];
  #started?: number;
  #latest = 0;

  constructor(readonly game: Draft) {}

  /** Plays a click, and tells whether it was counted as wasted. */
  click(move: Move, at: number): boolean {
    if (playInPlace(this.game, move)) return this.waste(move, at);
    if (move.kind === "reveal") this.#started ??= at;
    this.moves.push(this.#timed(move, at));
    if (!this.#isUnderWay) this.wasted.length = 0;
    return false;
  }

  waste(move: Move, at: number): boolean {
    if (this.#isUnderWay) this.wasted.push(this.#timed(move, at));
    return this.#isUnderWay;
  }

  /** As in ms-toollib, clicks count from the first reveal or standing flag. */
  get #isUnderWay(): boolean {
    return this.#started !== undefined || this.game.flags > 0;
  }

  #timed({ kind, cell }: Move, at: number): TimedMove {
    this.#latest = Math.max(at - (this.#started ?? at), this.#latest);
    return { kind, cell, at: this.#latest };
  }
}

/**
 * The moves that a replay's mouse makes in the engine. The clicks on the board
 * that changed nothing are in `wasted`, where a chord is one click.
 */
export function recordOfReplay(replay: Replay): GameRecord {
  const game = newGame(replay.field, CLASSIC_RULES);
  const log = new Log(game), buttons = new Buttons();
  // To the engine a question mark is a hidden cell, but it takes a right click.
  const questioned = new Set<Cell>();
  let marksAreOn = replay.hasMarks, idleRightMayChord = false;
  for (const { at, action, cell } of replay.steps) {
    if (game.status !== "playing") break;
    if (action === "mt") marksAreOn = !marksAreOn;
    const intent = buttons.take(action);
    if (intent === "chord" && idleRightMayChord && action[0] !== "m") {
      // That right press was the start of this chord, so it does not count as a
      // click.
      log.wasted.pop();
    }
    if (intent || !buttons.isRightDown) idleRightMayChord = false;
    if (!intent || cell === undefined) continue;
    if (intent !== "mark") {
      const leftChords = replay.hasLeftChord && game.cells[cell] >= 0;
      log.click({ kind: leftChords ? "chord" : intent, cell }, at);
    } else if (questioned.delete(cell) && game.cells[cell] < 0) {
      log.waste({ kind: "flag", cell }, at);
    } else {
      if (marksAreOn && game.cells[cell] === FLAG) questioned.add(cell);
      idleRightMayChord = log.click(toggleFlag(game, cell), at);
    }
  }
  const { moves, wasted } = log;
  const { field, origin } = replay;
  return {
    field,
    rules: CLASSIC_RULES,
    moves,
    wasted,
    ...origin && { origin },
  };
}
