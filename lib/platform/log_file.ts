import { encodeText } from "../text/mod.ts";
import { fileError } from "./file_errors.ts";
import { writeAll } from "./stdio.ts";
import { openForWriting, truncate } from "./write_file.ts";

/**
 * A file that grows as results come, so that a run that is stopped keeps them.
 * It is opened at once, to fail early, but what it held goes only at the first write.
 */
export class LogFile implements Disposable {
  readonly #file: Deno.FsFile;
  #isFresh = true;

  constructor(private readonly path: string) {
    this.#file = this.#attempt(() => openForWriting(path));
  }

  write(text: string): void {
    this.#attempt(() => {
      if (this.#isFresh) truncate(this.#file, 0);
      this.#isFresh = false;
      writeAll(this.#file, encodeText(text));
    });
  }

  [Symbol.dispose](): void {
    this.#file.close();
  }

  #attempt<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw fileError(error, this.path, "write");
    }
  }
}
