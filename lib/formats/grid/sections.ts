import { MAX_SIDE } from "../../board/mod.ts";
import { type Line, lineError } from "../../text/mod.ts";
import { headingOf } from "./axes.ts";
import { tooLarge } from "./grid.ts";
import { withoutMarkup } from "./markup.ts";
import { isSpacer } from "./separated.ts";
import { countOf, opensBoard, sizeIn, type SizeLine } from "./sizes.ts";
import { isFigures, isProse, isShortName, wordsOf } from "./titles.ts";

/** Rows that no title or size line parts, with what stands above them. */
export interface Section {
  readonly titles: Line[];
  size?: SizeLine;
  /** Its rows, axes and borders. An empty line stands for any number of them. */
  readonly body: Line[];
}

/** A full row, quoted and generously padded, is far shorter than this. */
const MAX_LINE_LENGTH = 64 * MAX_SIDE;
const MAX_LINES = 50_000;
const FENCE = /^[\s>]{0,20}(?:```|~~~(?=[a-z]))(?:[a-z][\w+]*)?\s*$/;

/** A text in sections. The last may have titles alone: the text's closing lines. */
export function sectionsOf(source: Iterable<Line>): Section[] {
  const lines = plainLines(source);
  const sections: Section[] = [{ titles: [], body: [] }];
  let rows: string[] = [];
  const open = (): Section => {
    if (rows.length > 0) sections.push({ titles: [], body: [] });
    rows = [];
    const section = sections.at(-1)!;
    section.body.length = 0;
    return section;
  };
  lines.forEach((line, i) => {
    const [content] = line, section = sections.at(-1)!;
    const next = lines.slice(i + 1, i + 5).find(([text]) =>
      /[^ +=]/.test(text)
    );
    const size = sizeIn(line);
    const isPastBoard = section.size !== undefined && rows.length > 0 &&
      hasEnded(section.size, rows, content);
    if (
      content === "```" || (isPastBoard && /^ *0(\s+0){1,2}\s*$/.test(content))
    ) {
      open();
    } else if (isTitle(line, next?.[0] ?? "", rows.length)) {
      open().titles.push(line);
    } else if (size && isPastBoard) open().size = size;
    else if (size && next && rows.length === 0 && isCaseCount(size, next)) {
      open();
    } else if (
      size && next && rows.length === 0 && !section.size &&
      !headingOf(line)?.isSure && opensBoard(size, next[0])
    ) open().size = size;
    else {
      section.body.push(line);
      if (!isSpacer(content)) rows.push(content);
    }
  });
  if (rows.length === 0) open();
  return sections;
}

function plainLines(source: Iterable<Line>): Line[] {
  const lines: Line[] = [];
  for (const [content, line] of source) {
    const fitting = content.length > MAX_LINE_LENGTH ? content.trim() : content;
    if (fitting.length > MAX_LINE_LENGTH) throw tooLarge(line, "columns");
    if (lines.length === MAX_LINES) {
      throw lineError(
        line,
        `more than ${MAX_LINES} lines, and a board has at most ${MAX_SIDE} rows`,
        "The jsonl format holds any number of boards.",
      );
    }
    lines.push([FENCE.test(fitting) ? "```" : withoutMarkup(fitting), line]);
  }
  return lines;
}

function isTitle(line: Line, next: string, rowsAbove: number): boolean {
  if (isProse(line[0])) return !headingOf(line)?.isSure;
  if (rowsAbove > 0 || next === "") return false;
  // MATLAB shows the name that was typed, and then "name =".
  return isFigures(line[0], next) || isShortName(line[0], next) ||
    (isProse(next) && next.trim() === `${line[0].trim()} =`);
}

/** Whether the rows under a size line are over when this line comes. */
function hasEnded(size: SizeLine, rows: string[], content: string): boolean {
  const words = wordsOf(content).length;
  return rows.length === size.sides[0] ||
    (words > 1 && words <= 3 && words !== wordsOf(rows.at(-1)!).length &&
      !rows[0].includes("  "));
}

/** The first line of an exercise may say how many boards follow. */
function isCaseCount(size: SizeLine, next: Line): boolean {
  const below = sizeIn(next);
  return countOf(size) === 1 && below !== undefined && countOf(below) > 1 &&
    Math.max(...below.sides) > 1 && size.sides[0] < 100;
}
