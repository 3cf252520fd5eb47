import type { Minefield } from "../board/mod.ts";
import { trimmedLines } from "../text/mod.ts";
import type { Content } from "./content.ts";
import { isProse } from "./grid/prose.ts";

/** Finds a board's code, such as a game ID or a link, among a line's words. */
type Finder = (line: string) => string | undefined;

const LINES_TO_LOOK_AT = 20;

/**
 * Whether a text is a list of codes. A code above the rows of a grid is only
 * that grid's title.
 */
export function isListOf(text: string, find: Finder): boolean {
  let looked = 0, hasCode = false, rows = 0;
  for (const [content] of trimmedLines(text)) {
    if (find(content)) hasCode = true;
    else if (!isRemark(content)) rows++;
    if (++looked === LINES_TO_LOOK_AT) break;
  }
  return hasCode && rows < 2;
}

/**
 * Reads the board on one line of such a list. It gives undefined if the line is
 * only words.
 */
export function parseListed(
  line: string,
  find: Finder,
  parse: (code: string) => Minefield,
): Content | undefined {
  const code = find(line);
  if (code === undefined && isRemark(line)) return undefined;
  return { field: parse(code ?? line) };
}

/**
 * A long word may be a damaged code, so it must be reported and not skipped as
 * a remark.
 */
function isRemark(line: string): boolean {
  return line.startsWith("```") ||
    (!/\S{20}/.test(line) && isProse(line.slice(0, 200)));
}
