import type { Size } from "../../../../board/mod.ts";
import {
  figureRows,
  skillAndLuck,
  type SummaryRow,
} from "../../../coach/mod.ts";
import { outcomeText } from "../../../reports/mod.ts";
import { wrap } from "../../../wrap.ts";
import type { Canvas } from "../../scene.ts";
import { drawPage } from "../../widgets/page.ts";
import type { ReviewScene } from "./state.ts";

const WIDTH = 76, LABEL_WIDTH = 8;

/** The lines of the summary, on as many pages as the window makes it take. */
export function summaryPages(
  { record, study, fewest }: ReviewScene,
  window: Size,
): SummaryRow[][] {
  const pages: SummaryRow[][] = [[]];
  if (!study) return pages;
  const width = Math.min(WIDTH, window.cols - 2) - LABEL_WIDTH;
  const gap: SummaryRow[] = window.rows >= 20 ? [["", " "]] : [];
  const calm = study.moments.length === 0
    ? " No move needs a second look."
    : "";
  const rows: SummaryRow[] = [
    ["Result", outcomeText(record) + calm],
    ...gap,
    ...skillAndLuck(study.totals, study.areGuessesForgiven),
    ...gap,
    ...figureRows(study.figures, fewest),
  ];
  for (const [label, text] of rows) {
    const lines = wrap(text, width)
      .map((line, index): SummaryRow => [index === 0 ? label : "", line]);
    const used = pages.at(-1)!.length;
    if (used > 0 && used + lines.length > window.rows - 2) pages.push([]);
    pages.at(-1)!.push(...lines);
  }
  return pages;
}

export function drawSummary(scene: ReviewScene, canvas: Canvas): void {
  const { frame, app } = canvas, { theme } = frame.look;
  const pages = summaryPages(scene, app.window);
  // A window that has grown may have fewer pages than it had.
  const lines = pages[scene.page - scene.study!.moments.length] ?? pages.at(-1);
  const area = drawPage(canvas, "Review: skill and luck", {
    rows: lines.length,
    cols: WIDTH,
  });
  lines.slice(0, area.rows).forEach(([label, text], index) => {
    frame.put(area.row + index, area.col, label, {
      fore: theme.accent,
      isBold: true,
    });
    frame.put(area.row + index, area.col + LABEL_WIDTH, text);
  });
}
