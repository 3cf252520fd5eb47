import { InputError } from "../board/mod.ts";
import type { DrillAttempt, GameFacts, Practice } from "../coach/mod.ts";
import { at } from "../text/mod.ts";
import { type Daily, dailyKey } from "./daily.ts";
import { makeFacts, parseFacts } from "./facts_format.ts";
import { makeFlagCounts, parseFlagCounts } from "./flag_counts.ts";
import {
  type GameResult,
  makeAttempt,
  makeResult,
  parseAttempt,
  parseResult,
  resultOf,
} from "./history.ts";
import { makePractice, parsePractice } from "./practice_log.ts";
import { flagsInSave, makeSave, parseSave } from "./save_format.ts";
import { asKnown, type Session } from "./session.ts";
import { makeSettings, parseSettings, type Settings } from "./settings.ts";
import { NewerFormat } from "./stored.ts";

/** The data folder. Names are relative to it, and every failure is an `InputError`. */
export interface Folder {
  pathOf(name: string): string;
  read(name: string): string;
  /** Reads the lines of a file of any size. A missing file has no lines. */
  lines(name: string): AsyncIterable<string>;
  /** Even after a crash, the file is whole: it is either the old one or the new one. */
  replace(name: string, content: string | Uint8Array): void;
  /** Adds a line. This is safe even while another process adds one too. */
  appendLine(name: string, line: string): void;
  remove(name: string): void;
  has(name: string): boolean;
  /** Lists the `.json` files of a subfolder, newest first. */
  list(subfolder: string): string[];
  /** Puts a file first in that list, even if the clock has been set back. */
  makeNewest(name: string): void;
}

/** A save file, as one process last saw it. */
export interface Slot {
  readonly name: string;
  readonly text: string;
  /** Whether the game has gone on in another process too. */
  readonly isShared?: boolean;
}

/** An unfinished game, and where it is kept. */
export interface Save {
  readonly slot: Slot;
  readonly session: Session;
}

const HISTORY = "history.jsonl";
const DRILLS = "drills.jsonl";
const PRACTICE = "practice.jsonl";
const FLAG_COUNTS = "flag-counts.json";
/** Fewer games than this are read so quickly that their counts need no file. */
const FLAG_COUNTS_WORTH_KEEPING = 50;
const SETTINGS = "settings.json";
/** Only this many saves are offered. Older ones appear as these are finished. */
const LISTED_SAVES = 50;

/**
 * Reads and writes the files of the data folder. Each unfinished game has a
 * file of its own, so a game never overwrites another's save, or a file that it
 * could not read.
 */
export class Store {
  #flagCounts?: Map<string, number>;
  #newFlagCounts = 0;
  readonly #canOpen = new Map<string, boolean>();

  constructor(
    private readonly folder: Folder,
    /** Gives the time now, and a name that no other game has. */
    private readonly stamp: () => { date: string; id: string },
  ) {}

  /**
   * Saves a game in its slot. If another process has changed that file, it uses
   * a new one.
   */
  save(session: Session, last?: Slot): Slot {
    const isShared = last && this.checkShared(session, last);
    const name = last && this.#isUnchanged(last)
      ? last.name
      : `saves/${this.stamp().id}.json`;
    const text = makeSave(isShared ? asKnown(session) : session);
    this.folder.replace(name, text);
    this.folder.makeNewest(name);
    return { name, text, isShared };
  }

  /**
   * Says whether a save has gone on in two processes, so that the player could
   * try moves in one and use them in the other. Only the process that writes
   * second finds the file changed, so it leaves a mark for the first.
   */
  checkShared(session: Session, slot: Slot): boolean {
    const mark = sharedMark(slot);
    if (this.#isUnchanged(slot)) return slot.isShared || this.folder.has(mark);
    // A window that was only left open has shown the player nothing new.
    const hasGoneOn = makeSave(session) !== slot.text;
    if (hasGoneOn && this.folder.has(slot.name)) this.folder.replace(mark, "");
    return true;
  }

  discard(slot: Slot): void {
    if (!this.#isUnchanged(slot)) return;
    this.folder.remove(slot.name);
    this.folder.remove(sharedMark(slot));
  }

  latestSave(): Save | undefined {
    const [name] = this.folder.list("saves");
    return name === undefined ? undefined : this.#open(name);
  }

  /** Lists the latest saves, newest first, and leaves out any that cannot be read. */
  readableSaves(): Save[] {
    const names = unlessBad(() => this.folder.list("saves")) ?? [];
    return names.slice(0, LISTED_SAVES)
      .flatMap((name) => unlessBad(() => this.#open(name)) ?? []);
  }

  addFinished(session: Session): GameResult {
    const { id, date } = this.stamp(), result = resultOf(session, id, date);
    this.folder.replace(`games/${id}.json`, makeSave(session));
    this.folder.appendLine(HISTORY, makeResult(result));
    return result;
  }

  finishedGame({ id }: Pick<GameResult, "id">): Session {
    return this.#open(`games/${id}.json`).session;
  }

  /** The answer is remembered, because it takes a replay of the whole game. */
  canOpenFinishedGame(id: string): boolean {
    const canOpen = this.#canOpen.get(id) ??
      unlessBad(() => this.finishedGame({ id })) !== undefined;
    this.#canOpen.set(id, canOpen);
    return canOpen;
  }

  /** Reads the history as it is now, since another process may have added to it. */
  hasResultAt(daily: Daily): boolean {
    const { day } = daily, history = unlessBad(() => this.folder.read(HISTORY));
    return (history ?? "").split("\n").some((line) => {
      const result = line.includes(`"daily":"${day}"`) &&
        unlessBad(() => parseResult(line));
      return result &&
        dailyKey({ day, level: result, mode: result.mode }) === dailyKey(daily);
    });
  }

  /**
   * The releases did not write `flags` in the history. For a win that counts, it
   * is read from the game's file. If that is gone or damaged, it stays unknown.
   */
  withFlagCount(result: GameResult): GameResult {
    if (result.flags !== undefined || !result.won || result.assisted) {
      return result;
    }
    const counts = this.#flagCounts ??=
      unlessBad(() => parseFlagCounts(this.folder.read(FLAG_COUNTS))) ??
        new Map();
    const { id } = result, kept = counts.get(id);
    const flags = kept ??
      unlessBad(() => flagsInSave(this.folder.read(`games/${id}.json`)));
    if (kept === undefined && flags !== undefined) {
      counts.set(id, flags);
      this.#newFlagCounts++;
    }
    return { ...result, flags };
  }

  /** Keeps what `withFlagCount` found. If that fails, only time is lost. */
  keepFlagCounts(): void {
    if (this.#newFlagCounts < FLAG_COUNTS_WORTH_KEEPING) return;
    const text = makeFlagCounts(this.#flagCounts!);
    unlessBad(() => this.#remake(FLAG_COUNTS, text, parseFlagCounts));
    this.#newFlagCounts = 0;
  }

  /** A missing or damaged file gives nothing, since the game can be reviewed again. */
  readFacts(id: string): GameFacts | undefined {
    return unlessBad(() => parseFacts(this.folder.read(factsFile(id))));
  }

  writeFacts(id: string, facts: GameFacts): void {
    this.#remake(factsFile(id), makeFacts(facts), parseFacts);
  }

  readSettings(): Settings | undefined {
    if (!this.folder.has(SETTINGS)) return undefined;
    return this.#parse(SETTINGS, this.folder.read(SETTINGS), parseSettings);
  }

  writeSettings(settings: Settings): void {
    this.folder.replace(SETTINGS, makeSettings(settings));
  }

  /** Writes a file for another program under a new name, and gives its path. */
  addExport(extension: string, bytes: Uint8Array): string {
    const name = `exports/${this.stamp().id}.${extension}`;
    this.folder.replace(name, bytes);
    return this.folder.pathOf(name);
  }

  /** Visits every result, oldest first. Gives a warning if lines were skipped. */
  readHistory(
    visit: (result: GameResult) => void,
  ): Promise<string | undefined> {
    return this.#readLog(HISTORY, (line) => visit(parseResult(line)));
  }

  addAttempt(attempt: DrillAttempt): void {
    this.folder.appendLine(DRILLS, makeAttempt(attempt));
  }

  /** Visits every answer in a drill, in the same way as `readHistory`. */
  readAttempts(
    visit: (attempt: DrillAttempt) => void,
  ): Promise<string | undefined> {
    return this.#readLog(DRILLS, (line) => visit(parseAttempt(line)));
  }

  addPractice(practice: Practice): void {
    this.folder.appendLine(PRACTICE, makePractice(practice, this.stamp().date));
  }

  /** Visits every solved lesson and timed drill, in the same way. */
  readPractice(
    visit: (practice: Practice) => void,
  ): Promise<string | undefined> {
    return this.#readLog(PRACTICE, (line) => visit(parsePractice(line)));
  }

  async #readLog(
    name: string,
    take: (line: string) => void,
  ): Promise<string | undefined> {
    let number = 0, skipped = 0, firstFault = "";
    for await (const line of this.folder.lines(name)) {
      number++;
      try {
        if (line !== "") take(line);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (skipped++ === 0) firstFault = `line ${number}: ${error.message}`;
      }
    }
    if (skipped === 0) return undefined;
    return `${this.folder.pathOf(name)}: ${firstFault}. ` +
      `Lines skipped: ${skipped}.`;
  }

  /**
   * The same save may have been resumed in two terminals, and neither may
   * overwrite the other.
   */
  #isUnchanged({ name, text }: Slot): boolean {
    return unlessBad(() => this.folder.read(name)) === text;
  }

  /**
   * Writes a file that follows from the games. It replaces a damaged one, but
   * not one from a newer release.
   */
  #remake(name: string, text: string, parse: (text: string) => unknown): void {
    try {
      parse(this.folder.read(name));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error instanceof NewerFormat) return;
    }
    this.folder.replace(name, text);
  }

  #open(name: string): Save {
    const text = this.folder.read(name);
    return {
      slot: { name, text },
      session: this.#parse(name, text, parseSave),
    };
  }

  #parse<T>(name: string, text: string, parse: (text: string) => T): T {
    return at(this.folder.pathOf(name), () => {
      try {
        return parse(text);
      } catch (error) {
        if (!(error instanceof InputError) || error instanceof NewerFormat) {
          throw error;
        }
        throw new InputError(
          `the file is damaged: ${error.message}`,
          "The file was not changed. Move it to another folder, or start a new game.",
        );
      }
    });
  }
}

function sharedMark({ name }: Slot): string {
  return name.replace(/\.json$/, ".shared");
}

function factsFile(id: string): string {
  return `insights/${id}.json`;
}

export function unlessBad<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
