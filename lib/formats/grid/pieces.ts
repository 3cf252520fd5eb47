import { LEVELS } from "../../board/mod.ts";
import type { Line } from "../../text/mod.ts";
import { headingOf } from "./axes.ts";
import { cutGrid } from "./cut.ts";
import type { Grid } from "./grid.ts";
import { isSpacer } from "./separated.ts";

const BORDER = /^[\s|+=:_~\-\u2500-\u257f]+$/;
/** What no row of dashes has: a corner, a drawn line, or a table's `---|---`. */
const SURELY_BORDER = /[\u2500-\u257f]|\+[-=]|[-=]\+|[-:]{2} ?\| ?[-:]{2}/;

/**
 * The grids in a section's body. Empty lines and borders part boards only where
 * the pieces are boards by themselves: people also leave them between rows.
 */
export function gridsIn(body: readonly Line[], isOne: boolean): Grid[] {
  const isBorder = borderTest(body);
  const isGap = ([content]: Line, i: number): boolean =>
    !/[^ ]/.test(content) && (content.length < 2 ||
      ![body[i - 1], body[i + 1]].some((line) =>
        line?.[0].length === content.length
      ));
  const lines = body.map((line, i) => ({
    line,
    parts: isGap(line, i) || isBorder(line[0]),
  }));
  const all = lines.filter(({ parts }) => !parts).map(({ line }) => line);
  if (all.every(([content]) => isSpacer(content))) return [];
  // Borders between all the rows of each board leave the empty lines to part them.
  for (
    const isCut of isOne
      ? []
      : [(text: string) => text.trim() === "", () => true]
  ) {
    const pieces: Line[][] = [[]];
    for (const { line, parts } of lines) {
      if (!parts) pieces.at(-1)!.push(line);
      else if (isCut(line[0]) && !isHeadingsOnly(pieces.at(-1)!)) {
        pieces.push([]);
      }
    }
    const solid = pieces.filter((piece) =>
      piece.some(([text]) => !isSpacer(text))
    );
    if (solid.length < 2 || solid.some((piece) => piece.length < 2)) continue;
    const grids = solid.map(cutGrid);
    const hasAxes = grids.every((grid, i) => grid.rows < solid[i].length);
    if (hasAxes || areSeveral(grids)) return grids;
  }
  return [cutGrid(all)];
}

/** Tens and units above a frame's top border belong to the rows below it. */
function isHeadingsOnly(piece: readonly Line[]): boolean {
  return piece.length <= 3 &&
    (piece.length === 0 || headingOf(piece.at(-1)!)?.isSure === true);
}

function areSeveral(grids: readonly Grid[]): boolean {
  const [{ rows, cols }] = grids;
  if (grids.some((grid) => grid.cols !== cols)) return true;
  if (grids.some((grid) => grid.rows < 3)) return false;
  const isLevel = (height: number): boolean =>
    Object.values(LEVELS).some((level) =>
      level.rows === height && level.cols === cols
    );
  if (isLevel(grids.reduce((sum, grid) => sum + grid.rows, 0))) return false;
  if (grids.some(({ cells }) => /[^01]/.test(cells))) return true;
  // A map of 0 and 1 may have an empty line anywhere, so only the usual shapes
  // of a whole board show that it is several.
  return (isLevel(rows) || (rows === cols && rows >= 5)) &&
    grids.every((grid) => grid.rows === rows && grid.cells.includes("1"));
}

/** A line of dashes is a border, or else a row where a dash is a cell. */
function borderTest(body: readonly Line[]): (content: string) => boolean {
  const mayBe = (content: string): boolean =>
    BORDER.test(content) && /[^\s|]/.test(content);
  if (!body.some(([content]) => mayBe(content))) return () => false;
  const rows = body.map(([content]) => content)
    .filter((content) => !mayBe(content) && !isSpacer(content));
  const widthOf = (text: string): number => text.replace(/[\s,;|]/g, "").length;
  const isFramed = (text: string): boolean => /^\s*\|/.test(text);
  const widths = new Set(rows.map(widthOf));
  const used = [..."-_=~:+"].filter((dash) =>
    rows.some((row) => row.includes(dash))
  );
  const areFramed = rows.some(isFramed);
  const middle = rows[rows.length >> 1]?.replace(/^\s*\d+[ :]/, "") ?? "";
  const areTight = /[^\s,;|]{2}/.test(middle);
  const hasRules = body.some(([content]) =>
    mayBe(content) && SURELY_BORDER.test(content)
  );
  const areDashesRules = standAsRules(
    body.filter(([content]) => !isSpacer(content))
      .map(([content]) => mayBe(content)),
  );
  return (content) => {
    if (!mayBe(content)) return false;
    if (SURELY_BORDER.test(content)) return true;
    if (rows.length === 0) return false;
    if (isFramed(content) !== areFramed) return true;
    if (hasRules) return false;
    const isTight = /[^\s|]{2}/.test(content);
    if (used.includes(/[^\s|]/.exec(content)![0])) return isTight && !areTight;
    if (areFramed) return isTight || (areDashesRules && isBarred(content));
    return !widths.has(widthOf(content)) || (isTight && !areTight);
  };
}

function isBarred(content: string): boolean {
  return /\S ?\| ?\S/.test(content.trim().slice(1, -1));
}

/** A table has a rule under its first line or several, and no two together. */
function standAsRules(areDashes: readonly boolean[]): boolean {
  const places = areDashes.flatMap((isDashes, i) => isDashes ? [i] : []);
  return places.length === 1
    ? places[0] === 1
    : places.every((place) => !areDashes[place + 1]);
}
