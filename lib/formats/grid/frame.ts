// The lines and the sides that are drawn around and between rows.

import type { Line } from "../../text/mod.ts";
import { headingOf } from "./axes.ts";
import { type Roles, withRole } from "./roles.ts";
import { isSpacer, rewritten, textsOf } from "./grid.ts";
import { blankOut } from "./markup.ts";

const RULE = /^[\s|+=:_~\-‾¯–—―\u2500-\u257f]+$|^ *(?:!-{3,}){2,}! *$/;
/** A corner of a box is often another sign, as in `.-----.` or `/-----\`. */
const CORNERED_RULE = /^ *[^\s\d=_-]? ?([-=_*#])\1{2,} ?[^\s\d=_-] *$/;
const DRAWN_LINE = /[‾¯\u2500-\u257f]/;
const SIDE_BY_SIDE = /(?!-\d\b)[^\s,;|]{2}/;

/** Whether a line could be a rule. It could also be a row of dashes. */
export function mayBeRule(text: string): boolean {
  return RULE.test(text) && /[^\s|]/.test(text);
}

/**
 * A line of dashes is a rule if it is written in another style than the rows.
 * If not, it is a row when other rows use its sign, and else it may be either.
 */
export function takeRules(draft: Roles): Roles[] {
  const solid = draft.rows.filter(([text]) => !isSpacer(text));
  const hasBar = ([text]: Line): boolean => text.includes("|");
  const isBoxed = solid.some(hasBar);
  const dashed = new Set(
    solid.filter((line) =>
      mayBeRule(line[0]) ||
      (isBoxed && !hasBar(line) && CORNERED_RULE.test(line[0]))
    ),
  );
  if (dashed.size === 0) return [draft];
  const others = solid.filter((line) => !dashed.has(line));
  const rows = textsOf(
    others.length > 0
      ? others.filter((line, i) => i > 0 || !headingOf(line)?.isSure)
      : solid.filter(hasBar),
  );
  const hasBars = rows.some((row) => row.includes("|"));
  const areSpaced = rows.length > 0 && !rows.some((r) => SIDE_BY_SIDE.test(r));
  // A Markdown table always has a rule under the names of its columns.
  const isUnderTableHead = (line: Line): boolean =>
    line === solid[1] && /^ *\|/.test(solid[0][0]) &&
    headingOf(solid[0])?.isSure === true;
  const kinds = [...dashed].map((line) => {
    const [text] = line, signs = [...new Set(text.replace(/[\s|]/g, ""))];
    const isRule = DRAWN_LINE.test(text) || isUnderTableHead(line) ||
      (rows.length > 0 && text.includes("|") !== hasBars) ||
      (areSpaced && SIDE_BY_SIDE.test(text));
    if (isRule) return "rule";
    const isUsed = (sign: string): boolean =>
      draft.named.includes(sign) || rows.some((row) => row.includes(sign));
    if (`${signs}` === "+" && rows[0]?.length === text.length) return "cells";
    return rows.length === 0 || signs.some(isUsed) ? "row" : signs.sort()[0];
  });
  let drafts = [draft];
  for (const kind of [...new Set(kinds)].slice(0, 5)) {
    const lines = [...dashed].filter((_, i) => kinds[i] === kind);
    drafts = drafts.flatMap((one) => {
      if (kind === "rule") return [withRole(one, "frame", lines)];
      // Nobody draws the same rule twice with no row between.
      const isRepeated = lines.some(([text, at], i) =>
        lines[i + 1]?.[0] === text && lines[i + 1][1] === at + 1
      );
      if (isRepeated || kind === "cells") return [one];
      // A pair of rules stands above the first row and below the last.
      const above = solid[solid.indexOf(lines[0]) - 1];
      const isPair = kind !== "row" && lines.length === 2 &&
        lines[1] === solid.at(-1) &&
        (!above || dashed.has(above) || headingOf(above));
      const ruled = withRole(one, "frame", lines, isPair ? 0 : 1);
      return [one, kind === "row" ? { ...ruled, unproved: lines[0] } : ruled];
    });
  }
  return drafts.filter(({ rows }) => rows.length > 0);
}

const EMPTY_BOXES = /^ *\|[ |]*$/;

/**
 * Bars with nothing between them are a row of blanks. But they may also be the
 * empty head of a Markdown table, or make tall cells above a row with a name.
 */
export function takeEmptyBoxes(draft: Roles): Roles[] {
  const { rows } = draft, [head, rule] = rows;
  const empty = rows.filter(([text]) => EMPTY_BOXES.test(text));
  if (empty.length === 0) return [draft];
  const named = rows.filter(([text]) => /^ *\w+ *\|.*\| *$/.test(text));
  if (named.length === empty.length) return [withRole(draft, "frame", empty)];
  const rules = rows.filter(([text]) => /^ *\|[ |:]*-[ |:-]*$/.test(text));
  if (head !== empty[0] || !rules.includes(rule)) return [draft];
  // A row of single dashes cannot touch a row of blanks, so it is the rule.
  const headless = withRole(draft, "frame", [head, rule]);
  if (!rule[0].includes("--")) return [headless];
  return rules.length === 1 ? [headless, draft] : [draft];
}

/** A sign that starts every line, and stands nowhere else, may be a bullet. */
export function takeBullets(draft: Roles): Roles[] {
  const [start, sign] = /^ *([-+•#]|\/\/|\*(?= 0)) /.exec(draft.rows[0][0]) ??
    [];
  const areBullets = start && draft.rows.length > 1 &&
    !draft.named.includes(sign) &&
    draft.rows.every(([text]) =>
      text.startsWith(start) && !text.includes(sign, start.length)
    );
  if (!areBullets) return [draft];
  const rows = rewritten(draft.rows, (text) => text.slice(start.length));
  return [draft, { ...draft, rows, hasBullets: true, doubt: draft.doubt + 1 }];
}

/** Bars at both ends of every row are sides. Other signs there may be. */
export function takeSides(draft: Roles): Roles[] {
  const texts = draft.rows.map(([text]) => text.trim()), side = texts[0][0];
  const otherSide = side === "<" ? ">" : side;
  const hasSides = texts.every((text) =>
    text.length > 2 && text[0] === side && text.endsWith(otherSide)
  );
  if (!hasSides || !"|!:<+I#*X%=$&@/".includes(side)) return takeBar(draft);
  const inner = inside(draft, side);
  if (side === "|") return [inner];
  if (draft.named.includes(side)) return [draft];
  const isRuled = draft.leftOut.some(([role]) => role === "frame");
  if ("!:<I".includes(side)) {
    if (!isRuled && texts.length < 3) return [draft, inner];
    // So many sides show that the dashes above and below them are no rows.
    const isProved = draft.unproved && texts.length > 2;
    return [isProved ? { ...inner, doubt: inner.doubt - 1.5 } : inner];
  }
  // A wall has the same sign on top and below, and not inside.
  const isWall = ([text]: Line): boolean =>
    text.replaceAll(side, "").trim() === "";
  const walls = [inner.rows[0], inner.rows.at(-1)!].filter(isWall);
  const walled = withRole(inner, "frame", walls, 1);
  const isFrame = (walls.length === 2 || isRuled) && walled.rows.length > 0 &&
    !walled.rows.some(([text]) => text.includes(side));
  return isFrame ? [draft, walled] : [draft];
}

/** A bar on one side alone only sets the names of the rows apart. */
function takeBar(draft: Roles): Roles[] {
  const left = draft.afterNames ? /^\s*[|!]/ : /^\s*\|/;
  const bar = [left, /\|\s*$/].find((end) =>
    draft.rows.every(([text]) => end.test(text))
  );
  if (!bar) return [draft];
  const rows = rewritten(draft.rows, (text) => text.replace(bar, blankOut));
  const [found] = bar.exec(draft.rows[0][0])!;
  const afterNames = bar === left ? found.length : draft.afterNames;
  return [
    { ...draft, rows, afterNames },
    ...found.at(-1) === "!" ? [draft] : [],
  ];
}

function inside(draft: Roles, side: string): Roles {
  const { heading } = draft, start = draft.rows[0][0].indexOf(side) + 1;
  const texts = draft.rows.map(([text]) => text.trim().slice(1, -1));
  // The same sign may stand between all the cells, too.
  const isBar = "!:I".includes(side) && texts.every((text) => {
    const fields = text.split(side);
    return fields.length > 1 &&
      fields.every((field) =>
        field.length === texts[0].indexOf(side) && field.trim().length < 2
      );
  });
  return {
    ...draft,
    rows: rewritten(
      draft.rows,
      (_, i) => isBar ? texts[i].replaceAll(side, "|") : texts[i],
    ),
    hasSides: true,
    heading: heading && { ...heading, offset: heading.offset - start },
    unproved: side === "|" ? draft.unproved : undefined,
  };
}
