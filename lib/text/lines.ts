export const LINE_END = /\r\n|\r|\n/;

/** A line with its number, from 1. */
export type Line = readonly [string, number];

const CR = 13, LF = 10;

/**
 * Gives the lines one at a time, because there may be millions. Of several
 * empty lines in a row, only the first is given.
 */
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

/** Gives each line that is not blank, without the white space at its ends. */
export function* trimmedLines(text: string): Generator<Line> {
  for (const [content, line] of linesOf(text)) {
    const trimmed = content.trim();
    if (trimmed) yield [trimmed, line];
  }
}
