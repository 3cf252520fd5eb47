import { InputError } from "../board/mod.ts";
import { type DrillAttempt, Progress } from "../coach/mod.ts";
import { type Daily, dailySession, isTryAt } from "./daily.ts";
import type { GameResult } from "./history.ts";
import { Records } from "./records.ts";
import { isInProgress, type Session } from "./session.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";
import type { Save, Slot, Store } from "./store.ts";

/**
 * Games are saved as they go, since Windows closes a console without notice. A
 * person is seldom this quick, and a script need not wait for the disk.
 */
const AUTOSAVE_MS = 900;
/** Where only the clock has moved. */
const AUTOSAVE_CLOCK_MS = 20_000;

/** Keeps one player's games as they go. A failure to keep never ends a game. */
export class PlayerData {
  /** What `loadRecords` found, and the games finished since. */
  readonly records = new Records();
  /** The same for drills. */
  readonly progress = new Progress();
  #slot?: Slot;
  #autosaved?: { readonly session: Session; readonly at: number };
  #finished?: { readonly session: Session; readonly result?: GameResult };
  #warning?: string;
  #hasWarned = false;
  #areSettingsDamaged = false;

  /** Without a store, `reason` says why nothing is kept. */
  constructor(readonly store: Store | undefined, reason?: string) {
    if (!store) this.#warn(`Nothing is kept: ${reason}.`);
  }

  async loadRecords(): Promise<void> {
    try {
      const skipped = [
        await this.store?.readHistory((result) => this.records.add(result)),
        await this.store?.readAttempts((attempt) => this.progress.add(attempt)),
      ];
      this.#warning ??= skipped.find(Boolean);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#warning ??= `No records: ${error.message}.`;
    }
  }

  /** A saved game, by default the last, which from now on is this playerData's. */
  resume(save: Save | undefined = this.store?.latestSave()): Session {
    if (!this.store) throw new InputError("cannot resume", this.#warning);
    if (!save) {
      throw new InputError(
        "there is no saved game",
        "Start one without --resume.",
      );
    }
    this.#slot = save.slot;
    return save.session;
  }

  /** The saved games that can be read, newest first, but for this playerData's own. */
  otherSaves(): Save[] {
    return (this.store?.readableSaves() ?? [])
      .filter(({ slot }) => slot.name !== this.#slot?.name);
  }

  /** A daily board. Only the first try, on its own day, is on an unknown board. */
  tryDaily(daily: Daily, today: string): Session {
    const session = dailySession(daily);
    const isTried = this.records.daily.firstTry(daily) ||
      this.store?.readableSaves().some((save) => isTryAt(daily, save.session));
    if (isTried) return { ...session, known: "retry" };
    return daily.day === today ? session : { ...session, known: "seed" };
  }

  /** Saves a game in progress, or records a finished one. True if it saved. */
  saveOrRecord(session: Session): boolean {
    const { game, moves, undone, known } = session;
    if (game.status !== "playing") {
      this.finish(session);
      return false;
    }
    if (moves.length + undone.length === 0 && known !== "retry") return false;
    return this.#tryToWrite((store) => {
      this.#slot = store.save(session, this.#slot);
    });
  }

  /** Keeps a game if that is due. Front ends call it when no move is waiting. */
  autosave(session: Session, now: number): void {
    const last = this.#autosaved ??= { session, at: now };
    const hasChanged = !this.#slot || session.game !== last.session.game ||
      session.isAssisted !== last.session.isAssisted;
    if (now - last.at < (hasChanged ? AUTOSAVE_MS : AUTOSAVE_CLOCK_MS)) return;
    this.#autosaved = { session, at: now };
    this.saveOrRecord(session);
  }

  /** Records a game as over, once however often it is asked, and drops its save. */
  finish(session: Session): GameResult | undefined {
    if (this.#finished && isSameGame(session, this.#finished.session)) {
      return this.#finished.result;
    }
    let result: GameResult | undefined;
    this.#tryToWrite((store) => {
      this.records.add(result = store.addFinished(session));
      this.#dropSave();
    });
    this.#finished = { session, result };
    return result;
  }

  /** The player moves on for good. After the first reveal, that is a loss. */
  giveUp(session: Session): void {
    if (isInProgress(session)) this.finish(session);
    else if (session.game.status === "playing") this.#dropSave();
    this.#slot = undefined;
  }

  /** Saves the game so far, to be resumed, and starts on another. */
  setAside(session: Session): void {
    this.saveOrRecord(session);
    this.#slot = undefined;
  }

  addAttempt(attempt: DrillAttempt): void {
    this.progress.add(attempt);
    this.#tryToWrite((store) => store.addAttempt(attempt), "Drills are");
  }

  loadSettings(): Settings {
    try {
      return this.store?.readSettings() ?? DEFAULT_SETTINGS;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#areSettingsDamaged = true;
      this.#warning ??= `Settings are not kept: ${error.message}.`;
      return DEFAULT_SETTINGS;
    }
  }

  saveSettings(settings: Settings): void {
    if (this.#areSettingsDamaged) return;
    this.#tryToWrite((store) => store.writeSettings(settings), "Settings are");
  }

  /** What has gone wrong. Only the first failure is told, and only once. */
  takeWarning(): string | undefined {
    const warning = this.#warning;
    this.#warning = undefined;
    return warning;
  }

  /** Has the next failure told as well: the last save matters the most. */
  allowAnotherWarning(): void {
    this.#hasWarned = false;
  }

  #dropSave(): void {
    const slot = this.#slot;
    this.#slot = undefined;
    if (slot) this.#tryToWrite((store) => store.discard(slot));
  }

  #tryToWrite(work: (store: Store) => void, subject = "This game is"): boolean {
    if (!this.store) return false;
    try {
      work(this.store);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#warn(`${subject} not kept: ${error.message}.`);
      return false;
    }
  }

  #warn(warning: string): void {
    if (!this.#hasWarned) this.#warning = warning;
    this.#hasWarned = true;
  }
}

/** Undoing moves and playing them again does not make a second game. */
function isSameGame(next: Session, last: Session): boolean {
  return next.moves === last.moves ||
    next.isAssisted && next.game.field === last.game.field &&
      next.moves.length === last.moves.length &&
      next.moves.every(({ cell }, index) => cell === last.moves[index].cell);
}
