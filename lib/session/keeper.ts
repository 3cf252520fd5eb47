import { InputError } from "../board/errors.ts";
import type { Session } from "./session.ts";
import type { Store } from "./store.ts";

/** Keeps one player's games as they go. A failure to keep never ends a game. */
export class Keeper {
  #saveName?: string;
  #lastFinished?: Session["game"];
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
    this.#saveName = save.name;
    return save.session;
  }

  /** Saves a game in progress, or records a finished one. True if it saved. */
  keep(session: Session): boolean {
    const { game, moves, undone } = session;
    if (game.status === "playing") {
      if (moves.length + undone.length === 0) return false;
      return this.#attempt((store) => {
        this.#saveName = store.save(session, this.#saveName);
      });
    }
    if (game === this.#lastFinished) return false;
    this.#lastFinished = game;
    if (this.#attempt((store) => store.addFinished(session))) this.abandon();
    return false;
  }

  /** Drops the save of the game so far: the player has moved on from it. */
  abandon(): void {
    const name = this.#saveName;
    this.#saveName = undefined;
    if (name !== undefined) this.#attempt((store) => store.discard(name));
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
