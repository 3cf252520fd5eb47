import { blockChart } from "../../chart.ts";
import type { Area, Frame } from "../frame.ts";

export const MIN_CHART_ROWS = 5;

/** Draws a bar for each time, oldest first. The best time has its own colour. */
export function drawChart(
  frame: Frame,
  area: Area,
  times: readonly number[],
): void {
  const { dim, numbers, accent } = frame.look.theme;
  const colours = { axis: dim, bar: numbers[0], best: accent };
  for (const { row, col, text, part } of blockChart(times, area)) {
    frame.put(area.row + row, area.col + col, text, { fore: colours[part] });
  }
}
