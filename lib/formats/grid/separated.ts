import { type Line, lineError } from "../../text/mod.ts";
import { MAP_ADVICE, missingValue } from "./grid.ts";
import { alphabetOf, BLANK, isNumber, named, roleOf } from "./symbols.ts";

/** A row of a spreadsheet with nothing in it. */
export function isSpacer(content: string): boolean {
  return !/[^\s,;]/.test(content);
}

/** Rows whose cells stand between separators or spaces, or side by side. */
export function bySeparators(lines: readonly Line[], columns?: number): Line[] {
  const rows = lines.map((line): Line => [cellsOf(line), line[1]]);
  // A map of one column, whose 1.0 is no row of three cells.
  if (rows.every(([cells]) => /^([01]\.0+| *)$/.test(cells))) {
    const solid = rows.filter(([cells]) => cells.trim() !== "");
    if (solid.length > 0) return solid.map(([[cell], line]) => [cell, line]);
  }
  const texts = rows.map(([cells]) => cells);
  if (!texts.some((cells) => cells.includes(BLANK) || cells === "")) {
    return rows;
  }
  // A table's bars leave no doubt where it starts and ends.
  if (lines.every(([content]) => content.includes("|"))) return rows;
  const symbols = alphabetOf(texts).filter((symbol) => symbol !== BLANK);
  const isTabbed = lines.every(([content]) => !/[,;|]/.test(content));
  const trimmed = withoutMargins(rows, isTabbed && symbols.includes("0"));
  const isFull = trimmed.every(([cells]) => !cells.includes(BLANK));
  // Where no other symbol says "no mine", the blanks at the edges say it too.
  const hasOwnEmpty = symbols.includes("0") ||
    symbols.filter((s) => !isNumber(s) && roleOf(s) !== "flag").length > 1;
  const endsInSeparator = texts.every((cells) => /^[^ ]{2,} $/.test(cells)) &&
    (symbols.length === 1 || texts.some((cells) => /\D $/.test(cells)));
  const losesColumns = texts.every((cells) => cells.length === columns) &&
    trimmed[0]?.[0].length !== columns;
  // Nobody lays so many mines in one block, and none beside it.
  const isAllMines = symbols.join("") === "1" && trimmed.length > 2 &&
    trimmed[0][0].length > 2;
  const hasMargins = hasOwnEmpty || endsInSeparator || isAllMines;
  if (isFull && !losesColumns && hasMargins) return trimmed;
  const gap = rows.find(([cells]) => /[01] +[01]/.test(cells));
  const isRagged = trimmed.some(([cells]) =>
    cells.length !== trimmed[0][0].length
  );
  if (gap && isRagged && symbols.includes("0")) throw missingValue(gap[1]);
  return rows.filter(([cells]) => cells !== "");
}

function separatorOf(content: string): string | undefined {
  if (content.includes("|")) return "|";
  const hasComma = content.includes(",");
  if (hasComma ? /;\s*[^\s;]/.test(content) : content.includes(";")) return ";";
  if (hasComma) return ",";
  return content.includes("\t") ? "\t" : undefined;
}

function cellsOf([content, line]: Line): string {
  if (!/[^\S ]|[,;|]|\S\S/.test(content)) {
    return content.replaceAll(" ", "");
  }
  const separator = separatorOf(content);
  const fields = separator === undefined
    ? [content]
    : (separator === "," ? content.replaceAll(";", "") : content)
      .split(separator);
  const values: string[] = [];
  for (const field of fields) {
    if (field.length === 1) values.push(field.trim());
    else for (const word of field.trim().split(/\s+/)) values.push(word);
  }
  const filled = values.filter((value) => value !== "");
  if (filled.length === 1 && filled[0].length > 1) return filled[0];
  const wrong = values.findIndex((value) => value.length > 1);
  if (wrong < 0) return values.map((value) => value || BLANK).join("");
  const cause = `value ${wrong + 1} is ${
    named(values[wrong])
  }, which is no cell`;
  throw lineError(line, cause, MAP_ADVICE);
}

/** Without empty rows, and the empty columns at the sides or, if so, anywhere. */
function withoutMargins(lines: readonly Line[], anywhere: boolean): Line[] {
  const rows = lines.filter(([cells]) => cells.trim() !== "");
  const isUsed: boolean[] = [];
  for (const [cells] of rows) {
    for (let col = 0; col < cells.length; col++) {
      isUsed[col] ||= cells[col] !== BLANK;
    }
  }
  const first = isUsed.indexOf(true), last = isUsed.lastIndexOf(true);
  return rows.map(([cells, line]) => [
    anywhere
      ? cells.replace(/ /g, (blank, col) => isUsed[col] ? blank : "")
      : cells.slice(first, last + 1),
    line,
  ]);
}
