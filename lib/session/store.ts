import { InputError } from "../board/errors.ts";
import { at } from "../formats/text.ts";
import { makeResult, parseResult, type Result, resultOf } from "./history.ts";
import { makeSave, parseSave } from "./save_format.ts";
import type { Session } from "./session.ts";
import { NewerFormat } from "./stored.ts";

/** The data folder. Names are relative to it; failures are `InputError`s. */
export interface Folder {
  pathOf(name: string): string;
  read(name: string): string;
  /** The lines of a file of any size; none if it does not exist. */
  lines(name: string): AsyncIterable<string>;
  /** Whatever happens, the file is afterwards whole: the old one or the new. */
  replace(name: string, text: string): void;
  /** Adds a line, even while another process does too. */
  appendLine(name: string, line: string): void;
  remove(name: string): void;
  /** The `.json` file of a subfolder that was written last. */
  newestIn(subfolder: string): string | undefined;
}

/** A save file, as one process last saw it. */
export interface Slot {
  readonly name: string;
  readonly text: string;
}

const HISTORY = "history.jsonl";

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

  latestSave(): { slot: Slot; session: Session } | undefined {
    const name = this.folder.newestIn("saves");
    if (name === undefined) return undefined;
    const slot = { name, text: this.folder.read(name) };
    return { slot, session: this.#parse(slot) };
  }

  addFinished(session: Session): void {
    const { id, date } = this.stamp();
    this.folder.replace(`games/${id}.json`, makeSave(session));
    this.folder.appendLine(HISTORY, makeResult(resultOf(session, id, date)));
  }

  finishedGame({ id }: Result): Session {
    const name = `games/${id}.json`;
    return this.#parse({ name, text: this.folder.read(name) });
  }

  /** Visits every result, oldest first. Gives a warning if lines were skipped. */
  async readHistory(
    visit: (result: Result) => void,
  ): Promise<string | undefined> {
    let number = 0, skipped = 0, firstFault = "";
    for await (const line of this.folder.lines(HISTORY)) {
      number++;
      try {
        if (line !== "") visit(parseResult(line));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (skipped++ === 0) firstFault = `line ${number}: ${error.message}`;
      }
    }
    if (skipped === 0) return undefined;
    return `${this.folder.pathOf(HISTORY)}: ${firstFault}. ` +
      `Lines skipped: ${skipped}.`;
  }

  /** The same save may have been resumed in two terminals. */
  #isUnchanged({ name, text }: Slot): boolean {
    try {
      return this.folder.read(name) === text;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  #parse({ name, text }: Slot): Session {
    return at(this.folder.pathOf(name), () => {
      try {
        return parseSave(text);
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
