import { decoderFor, decodeText, withoutDosEnd } from "../text/mod.ts";

/** A file to be recognised and read. */
export class Source {
  readonly isBinary: boolean;
  #text?: string;

  constructor(readonly bytes: Uint8Array, readonly name = "") {
    // Text has no such control characters, and every binary format starts with one.
    this.isBinary = decoderFor(bytes).encoding === "utf-8" &&
      bytes.subarray(0, 8).some((byte) => byte < 9 || byte === 0x11);
  }

  /** Text that a caller has decoded. */
  static ofText(text: string): Source {
    const source = new Source(new Uint8Array());
    source.#text = withoutDosEnd(text);
    return source;
  }

  /** Its text, decoded once; none if it is binary. */
  get text(): string {
    return this.#text ??= this.isBinary ? "" : decodeText(this.bytes);
  }
}
