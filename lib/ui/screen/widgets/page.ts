import { wrap } from "../../wrap.ts";
import type { Area, Frame } from "../frame.ts";
import { type Pointer, pressed } from "../pointer.ts";

/** An action as the bottom of the window offers it. */
export interface Button {
  readonly action: string;
  readonly key: string;
  readonly label: string;
}

/** The frame that a scene draws on, and the things that every page shows. */
export interface Canvas {
  readonly frame: Frame;
  readonly buttons: readonly Button[];
  readonly notice: string;
  readonly pointer: Pointer;
}

/**
 * Draws the title, the buttons and any notice of a scene without a board. It
 * returns the area for the content, which is as close to the `wanted` size as
 * fits.
 */
export function drawPage(
  canvas: Canvas,
  title: string,
  wanted: { readonly rows: number; readonly cols: number },
): Area {
  const { frame } = canvas, { theme } = frame.look;
  frame.fill({ row: 0, col: 0, rows: 1, cols: frame.cols }, theme.panel);
  frame.centre(0, title, { fore: theme.accent, isBold: true });
  drawButtons(canvas, buttonRows(canvas, 1));
  const notice = wrap(canvas.notice, frame.cols - 2).slice(0, frame.rows - 4);
  notice.forEach((line, i) =>
    frame.centre(frame.rows - 1 - notice.length + i, line, {
      fore: theme.accent,
    })
  );
  const rows = Math.min(wanted.rows, frame.rows - 2 - notice.length);
  const cols = Math.min(wanted.cols, frame.cols - 2);
  // The content stands a little above the middle, and moves up only if a notice
  // needs the room.
  const row = 1 + Math.min(
    Math.round(0.4 * (frame.rows - 2 - rows)),
    frame.rows - 2 - notice.length - rows,
  );
  return { row, col: frame.leftOf(cols), rows, cols };
}

/** Splits an area into its first `rows` and the rest. */
export function splitRows(area: Area, rows: number): [Area, Area] {
  const taken = Math.max(0, Math.min(rows, area.rows));
  return [
    { ...area, rows: taken },
    { ...area, row: area.row + taken, rows: area.rows - taken },
  ];
}

/**
 * Draws the top row of a page with a board. If there is too little room, the
 * last of `asides` are left out.
 */
export function drawTitleBar(
  frame: Frame,
  title: string,
  ...asides: string[]
): void {
  const { theme } = frame.look;
  frame.fill({ row: 0, col: 0, rows: 1, cols: frame.cols }, theme.panel);
  const end = frame.put(0, 1, title, { fore: theme.accent, isBold: true });
  const fitting =
    asides.map((_, index) => asides.slice(0, index + 1).join("   "))
      .findLast(({ length }) => end + length + 3 <= frame.cols) ?? "";
  frame.put(0, frame.cols - 1 - fitting.length, fitting);
}

/**
 * These buttons stay however narrow the window is, because the help offers all
 * the other actions.
 */
const ALWAYS = ["back", "help"];

const widthOf = ({ key, label }: Button): number =>
  key.length + label.length + 3;

/**
 * Arranges the buttons in at most `count` rows. If they do not fit, the last
 * ones are left out.
 */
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
    if (rows.length <= count) return balanced(rows);
    const keepsQuit = kept.length > 4 && spare([...ALWAYS, "quit"]) >= 0;
    kept.splice(spare(keepsQuit ? [...ALWAYS, "quit"] : ALWAYS), 1);
  }
}

/** Moves buttons down to the second row, so that one is not left there alone. */
function balanced(rows: Button[][]): Button[][] {
  const [first, second] = rows;
  const total = (row: Button[]): number =>
    row.reduce((sum, b) => sum + widthOf(b), 0);
  while (second && total(second) + widthOf(first.at(-1)!) < total(first)) {
    second.unshift(first.pop()!);
  }
  return rows;
}

/** Draws rows of buttons as a bar along the bottom of the window. */
export function drawButtons(
  { frame, pointer }: Canvas,
  rows: Button[][],
): void {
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
      const down = pressed(pointer)?.action === action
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
