import { InputError } from "../../board/mod.ts";
import { decodeText, encodeText } from "../../text/mod.ts";
import type { ClassHost } from "./host.ts";
import { leadsOut } from "./unpacking.ts";

/** Texts or bytes, by their paths from the output folder. */
export type OutputFiles = Readonly<Record<string, string | Uint8Array>>;

/**
 * The folder that `--out` names. It keeps a list of the files that we wrote,
 * with a fingerprint of each, so that the next run can remove the ones that are
 * out of date and nothing else.
 */
export class OutputFolder {
  readonly #listPath: string;

  /** Runs with different `listName`s leave each other's files alone. */
  constructor(
    private readonly host: ClassHost,
    readonly path: string,
    listName: string,
  ) {
    this.#listPath = `${path}/${listName}`;
  }

  /**
   * Makes the folder, and throws unless these names can be written in it. The
   * name of a folder ends with a slash.
   */
  check(names: readonly string[]): void {
    const { host, path } = this;
    const folders = names.filter((name) => name.endsWith("/"))
      .map((name) => `${path}/${name.slice(0, -1)}`);
    const file = [path, ...folders].find((place) => host.lookAt(place)?.isFile);
    if (file) {
      throw new InputError(
        `${file}: this is a file, and the marks need a folder there`,
        "Choose another folder with --out.",
      );
    }
    for (const name of names.filter((name) => !name.endsWith("/"))) {
      host.checkWritable(`${path}/${name}`);
    }
    if (!host.lookAt(this.#listPath)) this.#writeList([]);
    host.checkWritable(this.#listPath);
  }

  /**
   * Writes the files, and removes the others that the last run wrote. If one of
   * those was edited since, it is kept, and its path is in the result.
   */
  async replaceFiles(files: OutputFiles): Promise<string[]> {
    const edited: string[] = [];
    const list: string[] = [];
    for (const [line, name] of await this.#readList()) {
      const path = `${this.path}/${name}`;
      if (name in files || !this.host.lookAt(path)?.isFile) continue;
      if (line === listLine(name, this.#contentOf(path))) {
        this.host.removeFile(this.path, name);
      } else {
        edited.push(path);
        list.push(line);
      }
    }
    try {
      for (const [name, content] of Object.entries(files)) {
        const bytes = typeof content === "string"
          ? encodeText(content)
          : content;
        this.host.writeFile(`${this.path}/${name}`, bytes);
        list.push(listLine(name, bytes));
      }
    } finally {
      this.#writeList(list);
    }
    return edited;
  }

  /**
   * Copies the sheet `name` if it differs from `text`, and gives the copy's
   * path. A teacher types grades into that sheet, and a second run must not
   * lose them.
   */
  keepDifferent(name: string, text: string): string | undefined {
    const path = `${this.path}/${name}`;
    if (!this.host.lookAt(path)?.isFile) return;
    const old = this.#contentOf(path);
    if (decodeText(old) === decodeText(encodeText(text))) return;
    const copy = (number: number): string =>
      path.replace(/(\.csv)?$/, `-old-${number}$1`);
    let number = 1;
    while (this.host.lookAt(copy(number))) number++;
    this.host.writeFile(copy(number), old);
    return copy(number);
  }

  #contentOf(path: string): Uint8Array {
    return this.host.readPart(path, 0, this.host.lookAt(path)!.size);
  }

  /** Each line of the list, with the name in it. */
  async #readList(): Promise<[string, string][]> {
    if (!this.host.lookAt(this.#listPath)) return [];
    const text = decodeText(await this.host.readInput(this.#listPath));
    return [...text.matchAll(/^\w+ ([^\\\r\n]+)$/gm)]
      .flatMap(([line, name]) => leadsOut(name) ? [] : [[line, name]]);
  }

  #writeList(lines: readonly string[]): void {
    const text = lines.map((line) => `${line}\n`).join("");
    this.host.writeFile(this.#listPath, encodeText(text));
  }
}

/** The fingerprint is the 32-bit FNV-1a hash of the content. */
function listLine(name: string, bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return `${(hash >>> 0).toString(16)} ${name}`;
}
