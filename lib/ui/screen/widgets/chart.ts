import { secondsAxis } from "../../reports/mod.ts";
import type { Area, Frame } from "../frame.ts";

export const MIN_CHART_ROWS = 5;

/** A bar for each time, oldest first, with the best picked out. */
export function drawChart(
  frame: Frame,
  area: Area,
  times: readonly number[],
): void {
  const { theme } = frame.look, height = area.rows - 2;
  const { least, step, labels } = secondsAxis(
    times,
    Math.max(3, Math.min(height + 1 >> 1, 7)),
  );
  const rowsPerStep = Math.floor((height - 1) / (labels.length - 1));
  const floor = area.row + rowsPerStep * (labels.length - 1);
  const left = area.col + labels[0].length + 2,
    room = area.col + area.cols - left;
  const shown = times.slice(-room), dim = { fore: theme.dim };
  const pitch = Math.min(Math.floor(room / shown.length), 4);
  for (let row = area.row; row <= floor; row++) {
    const label = labels[(floor - row) / rowsPerStep];
    frame.put(
      row,
      area.col,
      label ? `${label} ┤` : "│".padStart(left - area.col),
      dim,
    );
  }
  const width = Math.max(pitch * shown.length, Math.min(room, 16));
  frame.put(floor + 1, left - 1, `└${"─".repeat(width)}`, dim);
  frame.put(floor + 2, left, "older", dim);
  frame.put(floor + 2, left + width - 6, "latest", dim);
  const best = Math.min(...shown);
  shown.forEach((time, index) => {
    // A label stands level with the middle of its row.
    const halves = 1 + Math.round(2 * rowsPerStep * (time - least) / step);
    for (let up = 0; 2 * up < halves; up++) {
      const block = halves - 2 * up > 1 ? "█" : "▄";
      frame.put(
        floor - up,
        left + index * pitch,
        block.repeat(Math.max(pitch - 1, 1)),
        {
          fore: time === best ? theme.accent : theme.numbers[0],
        },
      );
    }
  });
}
