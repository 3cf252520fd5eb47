import { listOf } from "../text/mod.ts";

/** What a line-based front end needs from the outside. */
export interface Terminal {
  /** Whether escape sequences for colour may be written. */
  readonly colour: boolean;
  /** How many characters fit on a line, where there is a limit. */
  width?(): number | undefined;
  write(text: string): void;
  /** The next line without its ending, or null at the end of input. */
  readLine(): Promise<string | null>;
}

/**
 * A terminal that prints each line that it reads, so that piped input looks as
 * if it had been typed.
 */
export function withEcho(terminal: Terminal): Terminal {
  return {
    ...terminal,
    async readLine(): Promise<string | null> {
      const line = await terminal.readLine();
      if (line !== null) terminal.write(`${line}\n`);
      return line;
    },
  };
}

/**
 * Lists `[key, label]` items, and asks until one of the keys is typed. Returns
 * that key, or undefined if the input ends.
 */
export async function choose(
  terminal: Terminal,
  title: string,
  items: readonly (readonly string[])[],
): Promise<string | undefined> {
  const keys = items.map(([key]) => key);
  const list = items.map(([key, label]) => `${key}. ${label}\n`).join("");
  terminal.write(`\n${title}\n${list}`);
  for (;;) {
    terminal.write("Choice? ");
    const choice = (await terminal.readLine())?.trim().toLowerCase();
    if (choice === undefined || keys.includes(choice)) return choice;
    terminal.write(`Invalid choice: enter ${listOf(keys, "or")}.\n`);
  }
}

/**
 * One word of input, which may or may not be an integer, or the end of the
 * input.
 */
export type Token =
  | { readonly kind: "integer" | "invalid"; readonly text: string }
  | { readonly kind: "end" };

/**
 * Reads integers as `scanf("%d")` does in C, over any number of lines. Commas
 * and parentheses also separate them. After a word that is not an integer, the
 * rest of its line is dropped, so that one mistake gives only one message.
 */
export class IntegerScanner {
  #line = "";
  readonly #word = /[^\s,()]+/g;

  constructor(private readonly readLine: () => Promise<string | null>) {}

  async next(): Promise<Token> {
    for (;;) {
      const text = this.#word.exec(this.#line)?.[0];
      if (text !== undefined && /^[+-]?\d+$/.test(text)) {
        return { kind: "integer", text };
      }
      this.#line = "";
      this.#word.lastIndex = 0;
      if (text !== undefined) return { kind: "invalid", text };
      const line = await this.readLine();
      if (line === null) return { kind: "end" };
      this.#line = line;
    }
  }
}
