import type { Size } from "../board/mod.ts";

// The bar chart of a player's times. It has one scale and two drawings: plain
// characters for a report, and half blocks for the full screen.

/**
 * A chart's scale. It has round values at even steps, and no two labels are the
 * same.
 */
interface Axis {
  readonly least: number;
  readonly step: number;
  /** The labels from `least` upwards, padded to the same width. */
  readonly labels: readonly string[];
}

/**
 * Times are shown to a hundredth of a second, so no step is smaller than that.
 */
const FINEST_POWER = -2;

/**
 * The finest scale that holds every time with at most `count` labels. `count`
 * must be 3 or more.
 */
export function secondsAxis(times: readonly number[], count: number): Axis {
  for (let power = FINEST_POWER;; power++) {
    for (const digit of [1, 2, 5]) {
      const step = digit * 10 ** power;
      const first = Math.floor(Math.min(...times) / step + 1e-9);
      const last = Math.ceil(Math.max(...times) / step - 1e-9);
      if (last - first >= count) continue;
      const labels = Array.from(
        { length: Math.max(last - first + 1, 2) },
        (_, index) =>
          `${((first + index) * step).toFixed(Math.max(-power, 0))} s`,
      );
      const width = labels[labels.length - 1].length;
      return {
        least: first * step,
        step,
        labels: labels.map((label) => label.padStart(width)),
      };
    }
  }
}

/**
 * The height of a bar, where one step of the axis is `unitsPerStep` high. A bar
 * at the lowest label is one unit high, so that it can still be seen.
 */
function barHeight(
  { least, step }: Axis,
  time: number,
  unitsPerStep: number,
): number {
  return 1 + Math.round(unitsPerStep * (time - least) / step);
}

const PLAIN_ROWS = 6, PLAIN_LABEL_WIDTH = 10;

/** The chart as lines of plain characters, with one column for each time. */
export function plainChart(times: readonly number[]): string[] {
  const axis = secondsAxis(times, PLAIN_ROWS);
  return axis.labels.map((label, row) => {
    const bars = times.map((time) =>
      barHeight(axis, time, 1) > row ? "#" : " "
    );
    return `${label.padStart(PLAIN_LABEL_WIDTH)} |${bars.join("").trimEnd()}`;
  }).reverse();
}

/** Some text of a chart, placed from the chart's top left corner. */
export interface ChartPiece {
  readonly row: number;
  readonly col: number;
  readonly text: string;
  /** `best` is the bar of the shortest time. */
  readonly part: "axis" | "bar" | "best";
}

/** The chart in half blocks. It shows as many of the latest times as fit in `size`. */
export function blockChart(times: readonly number[], size: Size): ChartPiece[] {
  const height = size.rows - 2;
  const axis = secondsAxis(times, Math.max(3, Math.min(height + 1 >> 1, 7)));
  const { labels } = axis;
  const rowsPerStep = Math.floor((height - 1) / (labels.length - 1));
  const bottom = rowsPerStep * (labels.length - 1);
  const left = labels[0].length + 2, room = size.cols - left;
  const shown = times.slice(-room), best = Math.min(...shown);
  const colsPerBar = Math.min(Math.floor(room / shown.length), 4);
  const width = Math.max(colsPerBar * shown.length, Math.min(room, 16));

  const pieces: ChartPiece[] = [];
  const add = (
    part: ChartPiece["part"],
    row: number,
    col: number,
    text: string,
  ): void => {
    pieces.push({ row, col, text, part });
  };
  for (let row = 0; row <= bottom; row++) {
    const label = labels[(bottom - row) / rowsPerStep];
    add("axis", row, 0, label ? `${label} ┤` : "│".padStart(left));
  }
  add("axis", bottom + 1, left - 1, `└${"─".repeat(width)}`);
  add("axis", bottom + 2, left, "older");
  add("axis", bottom + 2, left + width - 6, "latest");
  shown.forEach((time, index) => {
    const part = time === best ? "best" : "bar",
      col = left + index * colsPerBar;
    // Heights are counted in half rows, because a label is in the middle of its row.
    const halves = barHeight(axis, time, 2 * rowsPerStep);
    for (let up = 0; 2 * up < halves; up++) {
      const block = halves - 2 * up > 1 ? "█" : "▄";
      add(part, bottom - up, col, block.repeat(Math.max(colsPerBar - 1, 1)));
    }
  });
  return pieces;
}
