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
    const [, quoted, plain, end] = match;
    rows.at(-1)!.push(quoted?.replaceAll('""', '"') ?? plain);
    if (end === "") break;
    if (end !== delimiter) rows.push([]);
  }
  return { rows: rows.filter((row) => /\S/.test(row.join(""))), delimiter };
}

export function makeCsv({ rows, delimiter }: Csv): string {
  const text = rows.map((row) => `${row.map(asText).join(delimiter)}\r\n`).join(
    "",
  );
  // Without a byte order mark, Excel reads UTF-8 as the local code page.
  return /[^\0-~]/.test(text) ? `\ufeff${text}` : text;
}

/** Writes a cell so that no spreadsheet will run it as a formula. */
function asText(cell: string): string {
  const isFormula = /^\s*[=+\-@]/.test(cell) && !/^-[\d.,]*$/.test(cell);
  const text = isFormula ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
