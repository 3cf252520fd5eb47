import { InputError } from "../board/mod.ts";
import { type DrillAttempt, type Practice, Progress } from "../coach/mod.ts";
import { type Daily, dailySession, dayOf, isTryAt } from "./daily.ts";
import { CARD, type GameResult } from "./history.ts";
import { Insights } from "./insights.ts";
import { Records } from "./records.ts";
import { asKnown, hasBegun, isInProgress, type Session } from "./session.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";
import type { Save, Slot, Store } from "./store.ts";

/**
 * Games are saved during play, because Windows closes a console without
 * warning. A person seldom moves faster than this, and a script that does need
 * not wait for the disk.
 */
const AUTOSAVE_MS = 900;
/**
 * If only the clock has changed, a save can wait this long. It is also the most
 * time that a player could gain by closing the window.
 */
const AUTOSAVE_CLOCK_MS = 5000;
const PLAYED_TWICE =
  "This board was also played in another window, so it cannot set a best time.";

/**
 * One player's saves, records and settings. If a write fails, it gives a
 * warning and the game goes on.
 */
export class PlayerData {
  /** This holds what `loadRecords` found, and the games that have finished since. */
  readonly records = new Records();
  /** This holds the answers in drills, in the same way. */
  readonly progress = new Progress();
  readonly insights: Insights;
  #slot?: Slot;
  #autosaved?: { readonly session: Session; readonly at: number };
  #finished?: { readonly session: Session; readonly result?: GameResult };
  #warning?: string;
  #hasWarned = false;
  #areSettingsDamaged = false;

  /** If there is no store, `reason` tells the player why nothing is saved. */
  constructor(readonly store: Store | undefined, reason?: string) {
    this.insights = new Insights(store);
    if (!store) this.#warn(`Nothing is kept: ${reason}.`);
  }

  async loadRecords(): Promise<void> {
    try {
      const skipped = [
        await this.store?.readHistory((result) =>
          this.#addResult(this.store!.withFlagCount(result))
        ),
        await this.store?.readAttempts((attempt) => this.progress.add(attempt)),
        await this.store?.readPractice((done) =>
          this.progress.addPractice(done)
        ),
      ];
      this.#dropLostCards();
      this.store?.keepFlagCounts();
      this.#warning ??= skipped.find(Boolean);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#warning ??= `Your records cannot be read: ${error.message}.`;
    }
  }

  /** Takes up a saved game, by default the latest. Later saves go to the same file. */
  resume(save: Save | undefined = this.store?.latestSave()): Session {
    if (!this.store) {
      throw new InputError("cannot open a saved game", this.#warning);
    }
    if (!save) {
      throw new InputError(
        "there is no saved game",
        "Leave out --resume to start a new game.",
      );
    }
    this.#slot = save.slot;
    return save.session;
  }

  /**
   * Lists the saves that can be read, newest first. It leaves out the game that
   * is being played.
   */
  otherSaves(): Save[] {
    return (this.store?.readableSaves() ?? [])
      .filter(({ slot }) => slot.name !== this.#slot?.name);
  }

  /** Takes up the first try at a daily board, if it was saved unfinished. */
  resumeDaily(daily: Daily): Session | undefined {
    const save = this.otherSaves().find(({ session }) =>
      !session.known && session.mode === daily.mode && isTryAt(daily, session)
    );
    return save && this.resume(save);
  }

  /**
   * Starts a daily board. The board counts as known, unless this is the first
   * try and on its own day.
   */
  tryDaily(daily: Daily, today: string): Session {
    const session = dailySession(daily);
    const isTried = this.records.daily.firstTry(daily) ||
      this.store?.readableSaves().some((save) => isTryAt(daily, save.session));
    if (isTried) return { ...session, known: "retry" };
    return daily.day === today ? session : { ...session, known: "seed" };
  }

  /**
   * Saves a game in progress, or records a finished one. It returns true if it
   * saved.
   */
  saveOrRecord(session: Session): boolean {
    const { game, moves, undone, known } = session;
    if (game.status !== "playing") {
      this.finish(session);
      return false;
    }
    if (moves.length + undone.length === 0 && known !== "retry") return false;
    return this.#tryToWrite((store) => {
      const last = this.#slot;
      this.#slot = store.save(session, last);
      if (this.#slot.isShared && !last?.isShared) {
        this.#tellOfOtherWindow(session);
      }
    });
  }

  /**
   * Saves the game if enough time has passed. Front ends call it when no move
   * is waiting.
   */
  autosave(session: Session, now: number): void {
    const last = this.#autosaved ??= { session, at: now };
    const hasChanged = !this.#slot || session.game !== last.session.game ||
      session.isAssisted !== last.session.isAssisted;
    if (now - last.at < (hasChanged ? AUTOSAVE_MS : AUTOSAVE_CLOCK_MS)) return;
    this.#autosaved = { session, at: now };
    this.saveOrRecord(session);
  }

  /**
   * Records a game as over and deletes its save. A second call for the same
   * game records nothing more.
   */
  finish(session: Session): GameResult | undefined {
    if (this.#finished && isSameGame(session, this.#finished.session)) {
      return this.#finished.result;
    }
    let result: GameResult | undefined;
    this.#tryToWrite((store) => {
      const isPlayedTwice = this.#isPlayedElsewhere(store, session);
      if (isPlayedTwice) this.#tellOfOtherWindow(session);
      result = store.addFinished(isPlayedTwice ? asKnown(session) : session);
      this.#addResult(result);
      this.#dropSave();
    });
    this.#finished = { session, result };
    return result;
  }

  /** Leaves a game for good. After the first reveal, that counts as a loss. */
  giveUp(session: Session): void {
    if (isInProgress(session)) this.finish(session);
    else if (session.game.status === "playing") this.#dropSave();
    this.#slot = undefined;
  }

  /** Saves a game so that it can be resumed. The next game gets a file of its own. */
  setAside(session: Session): void {
    this.saveOrRecord(session);
    this.#slot = undefined;
  }

  addAttempt(attempt: DrillAttempt): void {
    this.progress.add(attempt);
    this.#tryToWrite((store) => store.addAttempt(attempt), "Drills are");
  }

  addPractice(practice: Practice): void {
    this.progress.addPractice(practice);
    this.#tryToWrite(
      (store) => store.addPractice(practice),
      "Your progress is",
    );
  }

  loadSettings(): Settings {
    try {
      return this.store?.readSettings() ?? DEFAULT_SETTINGS;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#areSettingsDamaged = true;
      this.#warning ??= `Settings are not saved: ${error.message}.`;
      return DEFAULT_SETTINGS;
    }
  }

  saveSettings(settings: Settings): void {
    if (this.#areSettingsDamaged) return;
    this.#tryToWrite((store) => store.writeSettings(settings), "Settings are");
  }

  /**
   * Gives the waiting warning, once. Only the first failed write warns, so a
   * full disk does not interrupt every move.
   */
  takeWarning(): string | undefined {
    const warning = this.#warning;
    this.#warning = undefined;
    return warning;
  }

  /**
   * Lets the next failed write warn again, because the player must know if the
   * last save fails.
   */
  allowAnotherWarning(): void {
    this.#hasWarned = false;
  }

  /** Two windows can hold the same save, or each start the same daily board. */
  #isPlayedElsewhere(store: Store, session: Session): boolean {
    if (this.#slot && store.checkShared(session, this.#slot)) return true;
    const { game, mode, known, isAssisted } = session, day = dayOf(session);
    if (!day || known || isAssisted || game.status !== "won") return false;
    const daily = { day, level: game.field, mode };
    return store.hasResultAt(daily) ||
      this.otherSaves().some(({ session }) =>
        hasBegun(session) && isTryAt(daily, session)
      );
  }

  #tellOfOtherWindow({ known, isAssisted, game }: Session): void {
    if (known || isAssisted || game.status === "lost") return;
    this.#warning ??= PLAYED_TWICE;
  }

  /**
   * A position cannot come back if its game's file is gone or damaged. Its tries
   * still count.
   */
  #dropLostCards(): void {
    this.progress.dropWaitingCards((card) =>
      !this.store!.canOpenFinishedGame(CARD.exec(card)![1])
    );
  }

  #addResult(result: GameResult): void {
    this.records.add(result);
    this.insights.add(result);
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
      this.#warn(`${subject} not saved: ${error.message}.`);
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
