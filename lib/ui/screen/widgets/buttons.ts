import { pressed } from "../pointer.ts";
import type { Button, Canvas } from "../scene.ts";

/** These stay, however narrow the window: the help offers all the others. */
const ALWAYS = ["back", "help"];

const widthOf = ({ key, label }: Button): number =>
  key.length + label.length + 3;

/** The buttons in at most `count` rows, less the last of those that do not fit. */
export function buttonRows(
  { buttons, frame }: Canvas,
  count: number,
): Button[][] {
  for (const kept = [...buttons];;) {
    const rows: Button[][] = [[]];
    let used = 0;
    for (const button of kept) {
      if ((used += widthOf(button)) > frame.cols) {
        rows.push([]);
        used = widthOf(button);
      }
      rows[rows.length - 1].push(button);
    }
    const spare = (names: string[]): number =>
      kept.findLastIndex(({ action }) => !names.includes(action));
    if (rows.length <= count) return rows;
    const keepsQuit = kept.length > 4 && spare([...ALWAYS, "quit"]) >= 0;
    kept.splice(spare(keepsQuit ? [...ALWAYS, "quit"] : ALWAYS), 1);
  }
}

/** Draws rows of buttons as a bar along the bottom of the window. */
export function drawButtons({ frame, app }: Canvas, rows: Button[][]): void {
  const { theme } = frame.look, top = frame.rows - rows.length;
  frame.fill(
    { row: top, col: 0, rows: rows.length, cols: frame.cols },
    theme.panel,
  );
  rows.forEach((buttons, index) => {
    const row = top + index;
    let col = frame.leftOf(buttons.reduce((sum, b) => sum + widthOf(b), 0));
    for (const button of buttons) {
      const { action, key, label } = button;
      const down = pressed(app.pointer)?.action === action
        ? { fore: theme.back, back: theme.accent }
        : {};
      frame.zone({ row, col, rows: 1, cols: widthOf(button) }, { action });
      col = frame.put(row, col, ` ${key}`, {
        fore: theme.accent,
        isBold: true,
        ...down,
      });
      col = frame.put(row, col, ` ${label} `, down);
    }
  });
}
