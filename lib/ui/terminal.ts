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

/** A terminal that shows each line it reads, as a keyboard's would. */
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

/** Lists `[key, label]` items, and gives the key chosen; none if input ends. */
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

/** A word of input: an integer's digits, something else, or the input's end. */
export type Token =
  | { readonly kind: "integer" | "invalid"; readonly text: string }
  | { readonly kind: "end" };

/**
 * Reads integers as `scanf("%d")` does, over any number of lines. Commas and
 * parentheses separate too. A word that is no integer drops the rest of its
 * line, so that one mistake costs one message.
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
