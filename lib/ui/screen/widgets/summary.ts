import type { Size } from "../../../board/mod.ts";
import {
  type SummaryLine,
  type SummaryRow,
  summaryTable,
} from "../../coach/mod.ts";
import { type Canvas, drawPage } from "./page.ts";

const WIDTH = 76;
const EMPTY_LINE: SummaryLine = { label: "", value: "", text: "" };

/**
 * Splits groups of rows into as many pages as this window needs. An empty line
 * stands between groups, if they all fit on one page with it.
 */
export function summaryPages(
  groups: readonly (readonly SummaryRow[])[],
  window: Size,
): SummaryLine[][] {
  const rows = groups.flat(), height = window.rows - 2;
  const table = summaryTable(rows, Math.min(WIDTH, window.cols - 2));
  if (table.flat().length + groups.length - 1 <= height) {
    return [
      groups.flatMap((group) => [
        EMPTY_LINE,
        ...group.flatMap((row) => table[rows.indexOf(row)]),
      ]).slice(1),
    ];
  }
  const pages: SummaryLine[][] = [];
  for (const lines of table) {
    lines.forEach((line, index) => {
      // A row starts on a new page if it would not fit on this one.
      const needed = index === 0 ? lines.length : 1;
      if ((pages.at(-1)?.length ?? height) + needed > height) pages.push([]);
      pages.at(-1)!.push(line);
    });
  }
  return pages;
}

export function drawSummaryPage(
  canvas: Canvas,
  title: string,
  lines: readonly SummaryLine[],
): void {
  const { frame } = canvas, { theme } = frame.look;
  const area = drawPage(canvas, title, { rows: lines.length, cols: WIDTH });
  lines.slice(0, area.rows).forEach(({ label, value, text }, index) => {
    const row = area.row + index;
    let col = frame.put(row, area.col, label, {
      fore: theme.accent,
      isBold: true,
    });
    col = frame.put(row, col, value, { isBold: true });
    frame.put(row, col, text, { fore: value ? theme.dim : theme.text });
  });
}
