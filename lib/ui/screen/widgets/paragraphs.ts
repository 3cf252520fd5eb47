import { wrap } from "../../wrap.ts";
import type { Paragraph } from "./board_page.ts";

/** Breaks paragraphs into lines. An empty paragraph gives an empty line. */
export function linesOf(
  paragraphs: readonly Paragraph[],
  width: number,
): Paragraph[] {
  return paragraphs.flatMap((paragraph) =>
    wrap(paragraph.text || " ", width).map((text) => ({ ...paragraph, text }))
  );
}
