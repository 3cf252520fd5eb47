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
