// @ts-nocheck: tests carry no annotations
// Writes a random board or position in a random mix of symbols, separators,
// frames, axes, titles and line ends. It uses nothing from the reader.

import { isPossible } from "../../lib/solver/mod.ts";

const pick = (draw, list) => list[draw(list.length)];
const range = (count) => Array.from({ length: count }, (_, i) => i);

function around(rows, r, c) {
  return range(9).map((i) => [r - 1 + Math.floor(i / 3), c - 1 + i % 3])
    .filter(([y, x]) => (y !== r || x !== c) && rows[y]?.[x] !== undefined);
}

/** Rows in which a cell is `*` for a mine, or its number. */
function randomSolution(draw) {
  const rows = 2 + draw(11), cols = 2 + draw(13), rarity = 4 + draw(8);
  const mined = range(rows).map(() => range(cols).map(() => !draw(rarity)));
  const cells = mined.map((row, r) =>
    row.map((isMine, c) =>
      isMine ? "*" : around(mined, r, c).filter(([y, x]) => mined[y][x]).length
    )
  );
  return cells.flat().includes("*") && cells.flat().includes(0)
    ? cells
    : randomSolution(draw);
}

/** The view after a few clicks, with `.` for a hidden cell and `F` for a flag. */
function played(solution, draw) {
  const view = solution.map((row) => row.map(() => "."));
  const open = (r, c) => {
    if (view[r][c] !== "." || solution[r][c] === "*") return;
    view[r][c] = solution[r][c];
    if (view[r][c] === 0) around(view, r, c).forEach((at) => open(...at));
  };
  const anywhere = () => [draw(view.length), draw(view[0].length)];
  while (!view.flat().includes(0)) open(...anywhere());
  for (let tries = draw(3) ? 0 : 20; tries > 0; tries--) {
    const [r, c] = anywhere();
    if (solution[r][c] === "*") view[r][c] = "F";
  }
  return view.flat().includes(".") ? view : undefined;
}

// In these lists, commas part the choices and a slash parts the two symbols.
const pairs = (text) => text.split(",").map((pair) => pair.split("/"));
const MINE_AND_SAFE = pairs(
  "1/0,1/0,1/0,*/.,*/-,X/-,x/o,#/.,#/_,M/E,B/.,@/.,*/0,■/□,💣/⬜,true/false,T/F,Y/N,1/ ,*/ ,⬛/⬜,+/.",
);
const MINE_AND_EMPTY = pairs("*/0,*/.,*/ ,M/0,X/0,X/-,9/0,-1/0,💣/0,B/_");
const HIDDEN_AND_EMPTY = pairs(
  "./0,./ ,?/0,?/.,?/ ,#/0,#/.,#/ ,#/-,-/0,-/ ,_/0,H/0,x/0,X/.,*/0,■/·,■/ , /0,10/0,-1/0,U/0,E/B,+/0",
).concat([[".", "/"]]);

/** What the text must give, and the rows of symbols that show it. */
function randomContent(draw) {
  const solution = randomSolution(draw), kind = draw(4);
  const mines = solution.flat().filter((cell) => cell === "*").length;
  const rowsWith = (rows, symbolOf) => rows.map((row) => row.map(symbolOf));
  if (kind < 2) {
    const [mark, clear] = pick(draw, kind ? MINE_AND_EMPTY : MINE_AND_SAFE);
    const cells = rowsWith(
      solution,
      (cell) => cell === "*" ? mark : `${kind && cell || clear}`,
    );
    const truth = solution.map((row) => row.map((c) => +(c === "*")).join(""));
    return {
      kind: kind ? "solution" : "map",
      cells,
      truth,
      mines,
      mark,
      clear,
    };
  }
  const view = played(solution, draw);
  if (!view) return randomContent(draw);
  const [mark, clear] = pick(draw, HIDDEN_AND_EMPTY);
  const flag = mark === "10" ? "11" : pick(draw, ["F", "F", "!", "P", "🚩"]);
  const cells = rowsWith(
    view,
    (cell) => ({ ".": mark, F: flag, 0: clear })[cell] ?? `${cell}`,
  );
  const truth = view.map((row) => row.join(""));
  return { kind: "position", cells, truth, mines, mark, clear };
}

const SERIES = [
  (i) => `${i}`,
  (i) => `${i + 1}`,
  (i) => String.fromCharCode(65 + i),
  (i) => String.fromCharCode(97 + i),
];
/** A side, a rule, and the four corners. An empty side means rules alone. */
const FRAMES = pairs(
  "|/-/++++,|/-/++++,│/─/┌┐└┘,║/═/╔╗╚╝,!/-/----,!/-/++++,|/=/====,│/—/││││,|/-/..'',|/_/    ,/-/,/=/,/~/",
);
const TITLES = [
  ["Level 3 (hard)"],
  ["# a small puzzle"],
  ["Is there a safe move here?", ""],
  ["Round 12", "", ""],
  ["My board:"],
  ["Help", "===="],
];
const ENDINGS = [["Thanks!"], ["", "What would you click?"], ["Your move:"]];

function randomStyle(draw, { cells }) {
  const maybe = (odds, list) => draw(odds) ? undefined : pick(draw, list);
  const isWide = cells.flat().some((cell) => [...cell].length > 1);
  const gaps = [" ", " ", "  ", ",", ", ", ";", "\t", " | ", "|"];
  const gap = pick(draw, isWide ? gaps : ["", "", "", " ", ...gaps]);
  const isSheet = /[,;\t]/.test(gap);
  const frame = isSheet ? undefined : maybe(2, FRAMES);
  const down = maybe(3, SERIES);
  return {
    gap,
    isSheet,
    frame: gap.includes("|") && frame?.[0] !== "|" ? undefined : frame,
    pad: gap === "" || gap === "|" ? pick(draw, ["", "", " "]) : " ",
    across: maybe(3, SERIES),
    down,
    side: pick(draw, ["left", "left", "left", "right", "both"]),
    afterName: pick(draw, [" ", " ", ": ", ""]),
    isRuled: !draw(4),
  };
}

/** The lines of the board itself: its rows, axes and frame. */
function drawn({ cells }, style) {
  const { gap, isSheet, frame, pad, across, down, side } = style;
  const length = (text) => [...text].length;
  const width = Math.max(...cells.flat().map(length));
  const fit = (text) =>
    isSheet
      ? text.trim()
      : " ".repeat(Math.max(width - length(text), 0)) + text;
  const wall = frame?.[0] ? frame[0] + pad : "";
  const rows = cells.map((row) =>
    wall + row.map(fit).join(gap) + [...wall].reverse().join("")
  );
  const nameWidth = isSheet ? 0 : down?.(cells.length - 1).length;
  const isGlued = gap === "" && nameWidth === 1;
  const after = isSheet || (gap.includes("|") && !wall)
    ? gap
    : style.afterName || (isGlued || wall ? "" : " ");
  const hasLeft = down && side !== "right", hasRight = down && side !== "left";
  const margin = !hasLeft
    ? ""
    : after === gap && gap.trim() || isSheet
    ? " ".repeat(nameWidth) + gap
    : " ".repeat(nameWidth + after.length);
  const rule = (left = "", right = "") =>
    margin.replace(/\S/g, " ") + left +
    frame[1].repeat(length(rows[0]) - 2 * left.length) + right;
  const lines = rows.flatMap((row, i) => [
    ...i > 0 && style.isRuled && wall && gap === " | " ? [rule("+", "+")] : [],
    (hasLeft ? down(i).padStart(nameWidth) + after : "") + row +
    (hasRight ? (after === gap && gap || " ") + down(i) : ""),
  ]);
  const corners = frame?.[2];
  const names = across &&
    cells[0].map((_, i) => isSheet ? across(i) : fit(across(i).slice(-width)));
  return [
    ...names ? [margin + " ".repeat(wall.length) + names.join(gap)] : [],
    ...frame ? [rule(corners[0], corners[1])] : [],
    ...lines,
    ...frame ? [rule(corners[2], corners[3])] : [],
  ];
}

/**
 * Whether the text would not hold the board, because it is also the plain way
 * to write another one. No reader can know that, so such texts are not made.
 */
function losesBoard(
  { cells, mark, clear },
  { frame, gap, isSheet, across, down },
) {
  const hasBlanks = mark === " " || clear === " ";
  const isBlank = (line) => line.every((cell) => cell === " ");
  const edges = [0, -1].flatMap((
    i,
  ) => [cells.at(i), cells.map((r) => r.at(i))]);
  // Nothing shows where a row of blanks starts or ends.
  const isUnbounded = hasBlanks && !frame?.[0] && !isSheet &&
    (mark === " " || edges.some(isBlank) || cells.some(isBlank));
  // A rule that is as wide as a row, and made of a cell's symbol, is a row.
  const isRuleARow = frame && !frame[0] && gap === "" &&
    [mark, clear].includes(frame[1]);
  const isUneven = hasBlanks && cells.flat().some((cell) => cell.length > 2);
  // The names 0 and 1 beside a map of 0 and 1 are more of its cells.
  const areNamesCells = mark === "1" &&
    (cells.length === 2 && down?.(0) === "0" ||
      cells[0].length === 2 && across?.(0) === "0");
  return isUnbounded || isRuleARow || isUneven || areNamesCells;
}

/** Why a careful person could read the text in another way too, if so. */
function secondReading({ kind, cells, mark, clear }, style, hasTotal) {
  const hasBlanks = mark === " " || clear === " ";
  if (mark === "⬛") return "either colour may be the mine";
  if (kind === "solution" && mark === "X") return "X may be a hidden cell";
  if (
    kind === "position" && !hasTotal && ["*", "-1", "x", "X"].includes(mark)
  ) {
    return "the hidden cells may be mines";
  }
  if (
    kind === "map" && hasBlanks && !style.isSheet && !style.gap.includes("|")
  ) {
    return "a space may be a cell or a gap";
  }
  const mayStartEarlier = hasBlanks && !style.isSheet && !style.frame?.[0] &&
    !style.across && style.indent.startsWith(" ") &&
    !cells.some(([first]) => first === mark);
  if (mayStartEarlier) return "the indent may be a column of blanks";
  const isSideBlank = [0, -1].some((i) =>
    cells.every((row) => row.at(i) === " ")
  );
  return isSideBlank && !style.gap.includes("|") && !style.across
    ? "a blank column may be a margin"
    : undefined;
}

/**
 * A dressed board. `truth` is its rows, as 0 and 1 for a map, or as the analyze
 * protocol writes them. `doubt` is set if the text has a second reading.
 */
export function dressedBoard(draw) {
  const content = randomContent(draw), style = randomStyle(draw, content);
  if (losesBoard(content, style)) return dressedBoard(draw);
  const { kind, truth, mines } = content, isPosition = kind === "position";
  const [rows, cols] = [truth.length, truth[0].length];
  const header = draw(5) ? [] : pick(draw, [
    [`${rows} ${cols}`],
    [`${cols} ${rows}`],
    [`${rows} ${cols} ${mines}`],
    [`${rows}`, `${cols}`],
    [`Mines: ${mines}`],
  ]);
  const indent = style.isSheet
    ? ""
    : pick(draw, ["", "", "", "  ", "    ", "> "]);
  const fence = draw(6) ? [] : ["```"],
    end = pick(draw, ["\n", "\n", "\r\n", "\r"]);
  const text = [
    ...draw(3) ? [] : pick(draw, TITLES),
    ...fence,
    ...[...header, ...drawn(content, style)].map((line) => indent + line),
    ...fence,
    ...draw(4) ? [] : pick(draw, ENDINGS),
  ].join(end) + (draw(4) ? end : "");
  // Without a total, 0 and 1 among blanks are a map with empty margins.
  const options = isPosition && (draw(3) || content.mark === " ")
    ? { mines }
    : {};
  const doubt = secondReading(
    content,
    { ...style, indent },
    "mines" in options,
  );
  return { text, truth, isPosition, options, doubt };
}

/** Says what `read` made of a dressed board, such as "right", "asked" or "wrong". */
export function verdictOn({ text, truth, isPosition, options }, read) {
  let contents;
  try {
    contents = read(text, options);
  } catch (error) {
    if (!error.code) throw error;
    return /can be read in|may be/.test(error.message) ? "asked" : "refused";
  }
  const [{ position, field }] = contents, { cols } = position ?? field;
  let expected = truth.join("");
  let found = position
    ? Array.from(position.cells, (cell) => "F.012345678"[cell + 2]).join("")
    : field.mined.join("");
  // A position in which only the mines are hidden says the same as its map.
  const asMap = (cells) => cells.replace(/./g, (cell) => +/[.F]/.test(cell));
  if (isPosition && field) expected = asMap(expected);
  if (!isPosition && position?.mines === expected.split("1").length - 1) {
    found = asMap(found);
  }
  const isRight = contents.length === 1 && cols === truth[0].length &&
    found === expected;
  if (isRight) return "right";
  // The analyze command refuses a position that no layout of mines fits, and a
  // map that has another number of mines than --mines says.
  const isRefused = position
    ? !isPossible(position)
    : (options.mines ?? field.mines) !== field.mines;
  return isRefused ? "refused as impossible" : "wrong";
}

/** An ordinary map.txt, after an editor or a student's program has saved it. */
export function savedMap(draw) {
  const [rows, cols] = draw(2) ? [9, 10] : [1 + draw(20), 1 + draw(30)];
  const cells = range(rows).map(() => range(cols).map(() => +!draw(8)));
  cells[draw(rows)][draw(cols)] = 1;
  const gap = pick(draw, [" ", " ", " ", "", "  ", "\t", ","]);
  const [before, after] = [
    pick(draw, ["", "", "", " "]),
    pick(draw, ["", " "]),
  ];
  const lines = cells.map((row) => before + row.join(gap) + after);
  const hasEmptyLine = !draw(10);
  const place = draw(rows + 1);
  if (hasEmptyLine) lines.splice(place, 0, "");
  const end = pick(draw, [
    "\n",
    "\n",
    "\r\n",
    "\r",
    "\n\n",
    "\r\n\r\n",
    "\r\r\n",
  ]);
  const text = pick(draw, ["", "", "", "\ufeff", end, `Map 1${end}`]) +
    lines.join(end) + end.repeat(draw(3));
  const truth = cells.map((row) => row.join(""));
  // Two halves with as many mines are exactly what mapgen prints for two maps.
  const isHalved = hasEmptyLine && 2 * place === rows;
  const minesIn = (part) => part.flat().filter(Boolean).length;
  if (isHalved && 2 * minesIn(cells.slice(place)) === minesIn(cells)) {
    return savedMap(draw);
  }
  const doubt = isHalved ? "the halves may be two maps" : undefined;
  return { text, truth, isPosition: false, options: {}, doubt };
}
