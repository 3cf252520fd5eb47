import { InputError } from "../board/errors.ts";
import type { Session } from "./session.ts";
import type { Slot, Store } from "./store.ts";

/** Keeps one player's games as they go. A failure to keep never ends a game. */
export class Keeper {
  #slot?: Slot;
  #lastFinished?: Session;
  #warning?: string;
  #hasWarned = false;

  /** Without a store, `excuse` says why nothing is kept. */
  constructor(private readonly store: Store | undefined, excuse?: string) {
    if (!store) this.#warn(`Nothing is kept: ${excuse}.`);
  }

  /** The game that was saved last, which from now on is this keeper's game. */
  resume(): Session {
    if (!this.store) throw new InputError("cannot resume", this.#warning);
    const save = this.store.latestSave();
    if (!save) {
      throw new InputError(
        "there is no saved game",
        "Start one without --resume.",
      );
    }
    this.#slot = save.slot;
    return save.session;
  }

  /** Saves a game in progress, or records a finished one. True if it saved. */
  keep(session: Session): boolean {
    const { game, moves, undone } = session;
    if (game.status === "playing") {
      const isRestarted = session.hasBoard && session.isAssisted;
      if (moves.length + undone.length === 0 && !isRestarted) return false;
      return this.#attempt((store) => {
        this.#slot = store.save(session, this.#slot);
      });
    }
    if (this.#lastFinished && isSameGame(session, this.#lastFinished)) {
      return false;
    }
    this.#lastFinished = session;
    if (this.#attempt((store) => store.addFinished(session))) this.abandon();
    return false;
  }

  /** Drops the save of the game so far: the player has moved on from it. */
  abandon(): void {
    const slot = this.#slot;
    this.setAside();
    if (slot) this.#attempt((store) => store.discard(slot));
  }

  /** Leaves the save of the game so far where it is, and starts on another. */
  setAside(): void {
    this.#slot = undefined;
  }

  /** What has gone wrong. Only the first failure is told, and only once. */
  takeWarning(): string | undefined {
    const warning = this.#warning;
    this.#warning = undefined;
    return warning;
  }

  /** Has the next failure told as well: the last save matters the most. */
  rearm(): void {
    this.#hasWarned = false;
  }

  #attempt(work: (store: Store) => void): boolean {
    if (!this.store) return false;
    try {
      work(this.store);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#warn(`This game is not kept: ${error.message}.`);
      return false;
    }
  }

  #warn(warning: string): void {
    if (!this.#hasWarned) this.#warning = warning;
    this.#hasWarned = true;
  }
}

/** Undoing the last move and playing it again does not make a second game. */
function isSameGame(a: Session, b: Session): boolean {
  return a.game.field === b.game.field && a.moves.length === b.moves.length &&
    a.moves[0] === b.moves[0] && a.moves.at(-1)?.cell === b.moves.at(-1)?.cell;
}
