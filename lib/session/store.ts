import { InputError } from "../board/mod.ts";
import type { DrillAttempt } from "../coach/mod.ts";
import { at } from "../text/mod.ts";
import {
  type GameResult,
  makeAttempt,
  makeResult,
  parseAttempt,
  parseResult,
  resultOf,
} from "./history.ts";
import { makeSave, parseSave } from "./save_format.ts";
import type { Session } from "./session.ts";
import { makeSettings, parseSettings, type Settings } from "./settings.ts";
import { NewerFormat } from "./stored.ts";

/** The data folder. Names are relative to it; failures are `InputError`s. */
export interface Folder {
  pathOf(name: string): string;
  read(name: string): string;
  /** The lines of a file of any size; none if it does not exist. */
  lines(name: string): AsyncIterable<string>;
  /** Whatever happens, the file is afterwards whole: the old one or the new. */
  replace(name: string, content: string | Uint8Array): void;
  /** Adds a line, even while another process does too. */
  appendLine(name: string, line: string): void;
  remove(name: string): void;
  has(name: string): boolean;
  /** The `.json` files of a subfolder, the one written last first. */
  list(subfolder: string): string[];
}

/** A save file, as one process last saw it. */
export interface Slot {
  readonly name: string;
  readonly text: string;
}

/** An unfinished game, and where it is kept. */
export interface Save {
  readonly slot: Slot;
  readonly session: Session;
}

const HISTORY = "history.jsonl";
const DRILLS = "drills.jsonl";
const SETTINGS = "settings.json";
/** How many saves are offered; older ones come up as these are finished. */
const LISTED_SAVES = 50;

/**
 * Saves and history. Each unfinished game has a file of its own, so one game
 * never overwrites another's save, nor a file that it could not read.
 */
export class Store {
  constructor(
    private readonly folder: Folder,
    /** The time now, and a name that no other game has. */
    private readonly stamp: () => { date: string; id: string },
  ) {}

  /** Saves a game in its slot, or in a new one if that has changed meanwhile. */
  save(session: Session, last?: Slot): Slot {
    const name = last && this.#isUnchanged(last)
      ? last.name
      : `saves/${this.stamp().id}.json`;
    const text = makeSave(session);
    this.folder.replace(name, text);
    return { name, text };
  }

  discard(slot: Slot): void {
    if (this.#isUnchanged(slot)) this.folder.remove(slot.name);
  }

  latestSave(): Save | undefined {
    const [name] = this.folder.list("saves");
    return name === undefined ? undefined : this.#open(name);
  }

  /** The latest saves, newest first, less any that cannot be read. */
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

  /** The same for the tries at drill positions. */
  readAttempts(
    visit: (attempt: DrillAttempt) => void,
  ): Promise<string | undefined> {
    return this.#readLog(DRILLS, (line) => visit(parseAttempt(line)));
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

  /** The same save may have been resumed in two terminals. */
  #isUnchanged({ name, text }: Slot): boolean {
    return unlessBad(() => this.folder.read(name)) === text;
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
          `damaged: ${error.message}`,
          "The file is left as it is. Move it away, or start a new game.",
        );
      }
    });
  }
}

export function unlessBad<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
