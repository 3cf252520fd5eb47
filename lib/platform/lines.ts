import { InputError } from "../board/mod.ts";
import {
  decoderFor,
  LINE_END,
  MAX_INPUT_BYTES,
  withoutDosEnd,
} from "../text/mod.ts";

/** Gives the next bytes of a stream, or null at its end. */
export type ByteSource = () => Promise<Uint8Array | null>;

/** Splits a byte stream into lines, wherever the reads happen to cut it. */
export class LineReader {
  #decoder?: TextDecoder;
  #complete: string[] = [];
  #taken = 0;
  #partial = "";
  #afterCarriageReturn = false;
  #isSkippingLine = false;
  #hasEnded = false;

  constructor(private readonly source: ByteSource) {}

  /**
   * Returns the next line, or null at the end. It throws as soon as a line
   * passes the size limit, and the next call goes on with the line after it.
   */
  async readLine(): Promise<string | null> {
    while (this.#taken === this.#complete.length) {
      if (this.#hasEnded) return null;
      if (this.#partial.length > MAX_INPUT_BYTES) {
        this.#partial = "";
        this.#isSkippingLine = true;
        throw lineTooLong();
      }
      await this.#fill();
    }
    const line = this.#complete[this.#taken++];
    if (line.length > MAX_INPUT_BYTES) throw lineTooLong();
    return withoutDosEnd(line);
  }

  async #fill(): Promise<void> {
    let text = await this.#readText();
    if (text === null) {
      this.#hasEnded = true;
      text = this.#decoder?.decode() ?? "";
      if (this.#partial || text) text += "\n";
    }
    if (text === "") return;
    const endsSplitCrlf = this.#afterCarriageReturn && text[0] === "\n";
    this.#afterCarriageReturn = text.endsWith("\r");
    const lines = text.slice(endsSplitCrlf ? 1 : 0).split(LINE_END);
    lines[0] = this.#isSkippingLine ? "" : this.#partial + lines[0];
    this.#partial = lines.pop()!;
    this.#complete = lines;
    this.#taken = 0;
    if (this.#isSkippingLine && lines.length > 0) {
      this.#isSkippingLine = false;
      this.#taken = 1;
    }
  }

  async #readText(): Promise<string | null> {
    let bytes = await this.source();
    if (bytes === null) return null;
    if (!this.#decoder && bytes.length === 1 && bytes[0] >= 0xfe) {
      // This may be half of a UTF-16 byte-order mark, so wait for the other
      // half.
      bytes = Uint8Array.of(bytes[0], ...(await this.source() ?? []));
    }
    this.#decoder ??= decoderFor(bytes);
    return this.#decoder.decode(bytes, { stream: true });
  }
}

function lineTooLong(): InputError {
  return new InputError("a line of input is longer than the limit of 16 MiB");
}
