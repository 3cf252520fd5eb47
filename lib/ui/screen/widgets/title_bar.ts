import type { Frame } from "../frame.ts";

/** The top row of a scene round a board. What stands aside goes first for want of room. */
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
