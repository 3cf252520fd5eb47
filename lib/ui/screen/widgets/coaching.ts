import type { Cell } from "../../../board/mod.ts";
import type { CellMark, Remark } from "../../../coach/mod.ts";
import { type Paragraph, TIE } from "./board_page.ts";

export function marksOf(marks: readonly CellMark[] = []): Map<Cell, CellMark> {
  return new Map(marks.map((mark) => [mark.cell, mark]));
}

/**
 * Gives the cell to move the cursor to while a remark is shown, which brings it
 * into view. It is the answer, a number or the player's own move. Any other
 * marked cell may be a mine, and the player could open it by a slip.
 */
export function subjectOf({ target, marks }: Remark): Cell | undefined {
  return target ??
    marks.find(({ role }) => role === "number" || role === "played")?.cell;
}

/** Gives the first remark, and names the key for the next if there is one. */
export function remarkParagraph([first, next]: readonly Remark[]): Paragraph {
  const more = next ? ` (t:${TIE}more)` : "";
  const reminder = first.supposing
    ? `(Supposing that ${first.supposing}.) `
    : "";
  return { text: reminder + first.text + more, marks: first.marks };
}
