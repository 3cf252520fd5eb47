import type { Area, Frame } from "../frame.ts";

/** What one row of a menu shows. */
export interface MenuRow {
  readonly label: string;
  /** A remark or the value of a setting, which is shown beside the label. */
  readonly detail?: string;
  /** The key that chooses this row at once. */
  readonly key?: string;
  /** A row that can be adjusted shows an arrow on each side of its value. */
  readonly adjust?: unknown;
  /** An empty row comes before this one, if the whole menu then still fits. */
  readonly startsGroup?: boolean;
  /** The remark tells of something to do now, so it is bright and not dim. */
  readonly isWaiting?: boolean;
}

const VALUE_WIDTH = 12;

/** Drops clauses from the end of a remark until it fits. */
function shortened(text: string, width: number): string {
  if (text.length <= width) return text;
  return shortened(
    // A part in parentheses is dropped as a whole.
    text.match(/^(.*)(?: \(|[,;:] (?![^(]*\)))/)?.[1] ?? "",
    Math.max(width, 0),
  );
}

/** Gives the number of rows that a menu needs in order to show everything. */
export function menuRows(items: readonly MenuRow[], pitch = 1): number {
  return pitch * items.length +
    items.filter(({ startsGroup }) => startsGroup).length;
}

/** Draws the page of a menu that holds the focus, with `pitch` rows an item. */
export function drawMenu(
  frame: Frame,
  area: Area,
  items: readonly MenuRow[],
  focus: number,
  pitch = 1,
): void {
  const { theme } = frame.look;
  const size = Math.max(1, Math.ceil(area.rows / pitch));
  const first = focus - focus % size;
  const keyWidth = items.some(({ key }) => key) ? 3 : 0;
  const labelWidth = Math.max(
    ...items.map(({ label, detail }) => detail ? label.length : 0),
  );
  const end = area.col + area.cols - 2;
  const hasGaps = menuRows(items, pitch) <= area.rows;
  let gaps = 0;
  items.slice(first, first + size).forEach((item, index) => {
    if (hasGaps && item.startsGroup) gaps++;
    const row = area.row + index * pitch + gaps, value = first + index;
    const line = { ...area, row, rows: 1 }, isFocused = value === focus;
    const put = (
      col: number,
      text: string,
      fore: number,
      isBold = false,
    ): number =>
      frame.put(row, col, text.slice(0, Math.max(end - col, 0)), {
        fore: isFocused ? theme.back : fore,
        isBold,
      });
    if (isFocused) frame.fill(line, theme.accent);
    frame.zone(line, { action: "choose", value });
    put(area.col, isFocused ? "►" : "", theme.accent);
    put(area.col + 2, item.key ?? "", theme.accent, true);
    put(area.col + 2 + keyWidth, item.label, theme.text, isFocused);
    const { detail = "" } = item, after = area.col + 4 + keyWidth + labelWidth;
    if (!item.adjust) {
      const fore = item.isWaiting ? theme.good : theme.dim;
      return put(after, shortened(detail, end - after), fore);
    }
    // In a narrow window a value and its arrows matter more than the label.
    const col = Math.max(
      area.col + 3,
      Math.min(after, end - detail.length - 4),
    );
    put(col - 1, " ◄ ", theme.accent);
    const right = Math.min(col + 3 + VALUE_WIDTH, end - 1);
    put(col + 2, detail.padEnd(right - col - 2), theme.text, true);
    put(right, "►", theme.accent);
    frame.zone({ row, col: col - 1, rows: 1, cols: 3 }, {
      action: "less",
      value,
    });
    frame.zone({ row, col: right - 1, rows: 1, cols: 3 }, {
      action: "more",
      value,
    });
  });
  const arrow = (row: number, text: string, value: number): void => {
    const isOnFocus = row === area.row + (focus - first) * pitch;
    frame.put(row, end + 1, text, {
      fore: isOnFocus ? theme.back : theme.accent,
    });
    frame.zone({ row, col: end + 1, rows: 1, cols: 2 }, {
      action: "turn",
      value,
    });
  };
  if (first > 0) arrow(area.row, "▲", first - 1);
  if (first + size < items.length) {
    arrow(area.row + (size - 1) * pitch, "▼", first + size);
  }
}
