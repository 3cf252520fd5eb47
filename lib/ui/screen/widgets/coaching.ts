import type { Cell } from "../../../board/mod.ts";
import {
  type CellDescriber,
  type CellRole,
  describeByColour,
  describeByMark,
  type Marks,
  type Remark,
} from "../../coach/mod.ts";
import { type Look, MARK_SIGNS, type MarkRole } from "../../palette/theme.ts";
import { TIE } from "./board_page.ts";

/** A better guess is never shown beside numbers, so it can have their colour. */
const MARK_OF: Readonly<Record<CellRole, MarkRole>> = {
  first: "first",
  second: "second",
  known: "known",
  safe: "safe",
  mine: "mine",
  played: "guess",
  better: "first",
};

/**
 * The coach names cells by the theme's colours, or by their signs where there
 * is no colour.
 */
export function describerFor({ hasColour, theme }: Look): CellDescriber {
  const table = Object.fromEntries(
    Object.entries(MARK_OF).map((
      [role, mark],
    ) => [role, hasColour ? theme.marks[mark].name : MARK_SIGNS[mark]]),
  ) as Record<CellRole, string>;
  if (!hasColour) return describeByMark(table);
  // Flags have the colour of mines, so the colour alone would not tell them apart.
  return (role, cells, view) =>
    describeByColour(table)(role, cells, view) +
    (role === "mine" ? ` marked ${MARK_SIGNS.mine}` : "");
}

export function marksOf(marks: Marks = {}): Map<Cell, MarkRole> {
  return new Map(
    Object.entries(marks).flatMap(([role, cells]) =>
      cells.map((cell) => [cell, MARK_OF[role as CellRole]])
    ),
  );
}

/** Gives the cell that must be in view while a remark is shown. */
export function subjectOf({ target, marks }: Remark): Cell | undefined {
  return target ?? Object.values(marks).flat()[0];
}

/**
 * Gives the text of the first remark, and names the key for the next if there
 * is one.
 */
export function remarkText(remarks: readonly Remark[]): string {
  return (remarks[0]?.text ?? "") +
    (remarks.length > 1 ? ` (t:${TIE}more)` : "");
}
