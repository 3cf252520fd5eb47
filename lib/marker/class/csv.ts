import { LINE_END, lineError } from "../../text/mod.ts";

export interface Csv {
  readonly rows: string[][];
  readonly delimiter: string;
}

/**
 * A spreadsheet separates cells with a comma, a semicolon or a tab, depending
 * on its language.
 */
export function parseCsv(text: string): Csv {
  const bare = text.replace(/"[^"]*"/g, "");
  const delimiter = [",", ";", "\t"].map((mark) => ({
    mark,
    most: Math.max(...bare.split(LINE_END, 5).map((l) => l.split(mark).length)),
  })).sort((a, b) => b.most - a.most)[0].mark;
  const cell = new RegExp(
    `(?: *"([^"]*(?:""[^"]*)*)" *|(?! *")([^${delimiter}\\r\\n]*))(${delimiter}|\\r\\n?|\\n|$)`,
    "y",
  );
  const rows: string[][] = [[]];
  for (;;) {
    const at = cell.lastIndex;
    const match = cell.exec(text);
    if (!match) {
      const line = text.slice(0, at).split(LINE_END).length;
      throw lineError(
        line,
        "a quote is not closed",
        "Download the sheet again.",
      );
    }
    const [, inQuotes, plain, end] = match;
    rows.at(-1)!.push(inQuotes?.replaceAll('""', '"') ?? plain);
    if (end === "") break;
    if (end !== delimiter) rows.push([]);
  }
  return { rows: rows.filter((row) => /\S/.test(row.join(""))), delimiter };
}

/** `protect` is applied to every cell. By default, no cell can be a formula. */
export function makeCsv({ rows, delimiter }: Csv, protect = asText): string {
  const text = rows.map((row) =>
    `${row.map((cell) => quoted(protect(cell))).join(delimiter)}\r\n`
  ).join("");
  // Without a byte order mark, Excel reads UTF-8 as the local code page.
  return /[^\0-~]/.test(text) ? `\ufeff${text}` : text;
}

/** Changes a cell so that no spreadsheet will run it as a formula. */
export function asText(cell: string): string {
  const isFormula = /^\s*[=+\-@]/.test(cell) && !/^\s*-[\d.,]*\s*$/.test(cell);
  return isFormula ? `'${cell}` : cell;
}

const quoted = (cell: string): string =>
  /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
