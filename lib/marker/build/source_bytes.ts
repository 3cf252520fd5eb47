// Source code is changed as a string with one character for each byte. So we
// never need to know its encoding, and its other bytes stay as they are.

import { decoderFor, decodeText, encodeText } from "../../text/mod.ts";
import { languageOf } from "./languages.ts";

export const bytesOf = (byteString: string): Uint8Array =>
  Uint8Array.from(byteString, (character) => character.charCodeAt(0));

export const byteStringOf = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

const PYTHON_ENCODING_LINE = /^(.*\n)?[ \t]*#.*coding[:=]/;

/** A source file in a form that the tools of any system can read. */
export function portableSource(path: string, bytes: Uint8Array): string {
  const original = byteStringOf(bytes), text = decodeText(bytes);
  const inUtf8 = byteStringOf(encodeText(text));
  const isUtf16 = decoderFor(bytes).encoding !== "utf-8";
  if (isUtf16 || !text.includes("\ufffd")) return inUtf8;
  const language = languageOf(path);
  if (language === "python" && PYTHON_ENCODING_LINE.test(text)) return original;
  const mended = original.replace(/.+/g, withoutFalseBackslashes);
  // C takes any byte in a string or a comment, but other languages want UTF-8.
  return language === undefined || language === "c" || language === "c++"
    ? mended
    : byteStringOf(encodeText(decodeText(bytesOf(mended))));
}

/**
 * In Big5 and Shift-JIS, the second byte of a character can be a backslash. It
 * would join the next line to a comment, or hide the quote that ends a string.
 * In Windows-1252 a backslash after a letter is real, so `\n` and `\t` stay.
 */
function withoutFalseBackslashes(line: string): string {
  const hasQuoteInString = /[ -[\]-~]\\"/.test(line);
  return line.replace(
    hasQuoteInString
      ? /(?<=[\x81-\xfe])\\(?![nt"])/g
      : /(?<=[\x81-\xfe])\\(?![nt])/g,
    "_",
  );
}
