import { InputError } from "../board/errors.ts";

/** The most bytes in a file or in one line of input. */
export const MAX_INPUT_BYTES = 16 * 1024 * 1024;

/**
 * The decoder for a file or stream that starts with these bytes. PowerShell
 * writes UTF-16 and marks it so; the decoder drops any byte-order mark.
 */
export function decoderFor(head: Uint8Array): TextDecoder {
  if (head[0] === 0xff && head[1] === 0xfe) return new TextDecoder("utf-16le");
  if (head[0] === 0xfe && head[1] === 0xff) return new TextDecoder("utf-16be");
  return new TextDecoder();
}

/** DOS tools end a text with byte 26. */
export function withoutDosEnd(text: string): string {
  const content = text.trimEnd();
  return content.endsWith("\x1a") ? content.slice(0, -1) : text;
}

export function decodeText(bytes: Uint8Array): string {
  return withoutDosEnd(decoderFor(bytes).decode(bytes));
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export const LINE_END = /\r\n|\r|\n/;

/** A line with its number, from 1. */
export type Line = readonly [string, number];

const CR = 13, LF = 10;

/** The lines one at a time, since there may be millions; of empty ones in a row, the first. */
export function* linesOf(text: string): Generator<Line> {
  let wasEmpty = false;
  for (let start = 0, line = 1; start < text.length; line++) {
    let end = start, code = text.charCodeAt(end);
    while (end < text.length && code !== LF && code !== CR) {
      code = text.charCodeAt(++end);
    }
    if (end > start || !wasEmpty) yield [text.slice(start, end), line];
    wasEmpty = end === start;
    start = end + (code === CR && text.charCodeAt(end + 1) === LF ? 2 : 1);
  }
}

/** The lines that hold more than white space, without that around them. */
export function* trimmedLines(text: string): Generator<Line> {
  for (const [content, line] of linesOf(text)) {
    const trimmed = content.trim();
    if (trimmed) yield [trimmed, line];
  }
}

/** Text from outside, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "?");
}

/** Text from outside, short and safe enough to stand in a message. */
export function quote(text: string): string {
  return `"${printable(text.length > 24 ? `${text.slice(0, 24)}...` : text)}"`;
}

/** `1 mine`, `2 mines`. */
export function plural(count: number, noun: string, nouns?: string): string {
  return `${count} ${count === 1 ? noun : nouns ?? `${noun}s`}`;
}

/** `a, b or c`. */
export function listOf(items: readonly string[], joiner: "and" | "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function lineError(
  line: number,
  cause: string,
  advice?: string,
): InputError {
  return new InputError(`line ${line}: ${cause}`, advice);
}

/** Runs `work`, and puts a place in front of any `InputError` from it. */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw placed(place, error);
  }
}

/** An `InputError` with a place in front; any other error as it is. */
export function placed(place: string, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(`${place}: ${error.message}`, error.advice, error.code);
}
