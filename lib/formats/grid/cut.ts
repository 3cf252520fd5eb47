import { InputError, MAX_SIDE } from "../../board/mod.ts";
import { type Line, lineError, plural } from "../../text/mod.ts";
import { type Heading, headingOf, topHeading, withoutLabels } from "./axes.ts";
import { byColumns } from "./columns.ts";
import { type Grid, MAP_ADVICE, tooLarge } from "./grid.ts";
import { blankOut } from "./markup.ts";
import { bySeparators, isSpacer } from "./separated.ts";
import { alphabetOf } from "./symbols.ts";
import { wordsOf } from "./titles.ts";

/** The grid in the lines of one board, without its axes and its frame. */
export function cutGrid(lines: readonly Line[]): Grid {
  const solid = lines.filter(([content]) => !isSpacer(content));
  const top = topHeading(solid);
  const last = solid.length > 1 ? headingOf(solid.at(-1)!) : undefined;
  const bottom = last?.isSure ? last : undefined;
  const from = top ? lines.indexOf(solid[top.height - 1]) + 1 : 0;
  const to = bottom ? lines.indexOf(solid.at(-1)!) : lines.length;
  const heading = top?.heading ?? bottom;
  const body = lines.slice(from, to);
  if (!heading || body.every(([content]) => isSpacer(content))) {
    return cutRows(lines).grid;
  }
  if (heading.isSure) return cutUnder(heading, body).grid;
  try {
    const { grid, hasLabels } = cutUnder(heading, body);
    if (hasLabels) return grid;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return cutRows(lines).grid;
}

interface Cut {
  readonly grid: Grid;
  readonly hasLabels: boolean;
}

function cutUnder(heading: Heading, body: readonly Line[]): Cut {
  const cut = cutRows(body, heading), { cols } = cut.grid;
  // A spreadsheet letters the column of labels too.
  const extra = heading.columns - cols;
  if (extra === 0 || (extra === 1 && cut.hasLabels && heading.isSure)) {
    return cut;
  }
  // Above rows of 0 and 1, words that fit no columns are a title.
  if (heading.hasWord && !/[^01]/.test(cut.grid.cells)) return cut;
  throw lineError(
    heading.line,
    `this names ${
      plural(heading.columns, "column")
    }, but the rows have ${cols}`,
  );
}

/** Labels stand outside a frame or, as in a table, inside it. */
function cutRows(body: readonly Line[], heading?: Heading): Cut {
  const unlabel = (rows: readonly Line[]): readonly Line[] | undefined => {
    const solid = rows.filter(([content]) => !isSpacer(content));
    const found = solid.length > 0 ? withoutLabels(solid) : undefined;
    if (found?.isSure) return found.rows;
    if (!found || !heading || heading.columns < 2) return undefined;
    const [[first]] = solid;
    const cells = heading.isSure
      ? first.trim().split(/ *[,;|\t] *| +/)
      : wordsOf(first);
    const isOneTooMany = cells.length === heading.columns + 1;
    return isOneTooMany ? found.rows : undefined;
  };
  const outside = unlabel(body);
  const { rows, isFramed } = withoutFrame(outside ?? body);
  const inside = outside || !isFramed ? undefined : unlabel(rows);
  const bare = inside?.map(([content, line]): Line => [
    content.replace(/^ *\|/, ""),
    line,
  ]) ?? rows;
  const cells = byColumns(bare, isFramed && !inside, heading) ??
    bySeparators(bare, heading?.columns);
  if (cells.length === 0) throw lineError(body[0][1], "this row has no cell");
  return { grid: gridOf(cells), hasLabels: Boolean(outside ?? inside) };
}

/** A bar on the left alone is an axis; with one on the right it is a frame. */
function withoutFrame(
  lines: readonly Line[],
): { rows: readonly Line[]; isFramed: boolean } {
  if (!lines.every(([content]) => /^\s*\|/.test(content))) {
    return { rows: lines, isFramed: false };
  }
  const isFramed = lines.every(([content]) =>
    content.trim().length > 1 && content.trimEnd().endsWith("|")
  );
  const rows = lines.map(([content, line]): Line => [
    isFramed
      ? content.trim().slice(1, -1)
      : content.replace(/^\s*\|/, blankOut),
    line,
  ]);
  return { rows, isFramed };
}

/** The grid of rows that have a character a cell. */
export function gridOf(rows: readonly Line[]): Grid {
  const [[{ length: cols }, firstLine]] = rows;
  rows.forEach(([{ length }, line], row) => {
    if (length > MAX_SIDE) throw tooLarge(line, "columns");
    if (row === MAX_SIDE) throw tooLarge(line, "rows");
    if (length === cols && cols > 0) return;
    const cause = `${
      plural(length, "value")
    }, but line ${firstLine} has ${cols}`;
    throw lineError(
      line,
      cols > 0 ? cause : "this row has no cell",
      MAP_ADVICE,
    );
  });
  const texts = rows.map(([content]) => content);
  return {
    rows: rows.length,
    cols,
    cells: texts.join(""),
    symbols: alphabetOf(texts),
    lines: rows.map(([, line]) => line),
  };
}
