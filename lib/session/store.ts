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

  /** Saves a game, under the name of its last save if any, and gives the name. */
  save(session: Session, name = `saves/${this.stamp().id}.json`): string {
    this.folder.replace(name, makeSave(session));
    return name;
  }

  discard(name: string): void {
    this.folder.remove(name);
  }

  latestSave(): { name: string; session: Session } | undefined {
    const name = this.folder.newestIn("saves");
    return name === undefined ? undefined : { name, session: this.#load(name) };
  }

  addFinished(session: Session): void {
    const { id, date } = this.stamp();
    this.folder.replace(`games/${id}.json`, makeSave(session));
    this.folder.appendLine(HISTORY, makeResult(resultOf(session, id, date)));
  }

  finishedGame({ id }: Result): Session {
    return this.#load(`games/${id}.json`);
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

  #load(name: string): Session {
    const text = this.folder.read(name);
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
