// @ts-nocheck: tests carry no annotations
// Ways to write a grid down. A layout takes rows of cells, and gives lines.

const letter = (index) => String.fromCharCode(65 + index);
const joined = (gap) => (rows) => rows.map((row) => row.join(gap));
const tight = joined(""), spaced = joined(" ");
const wrapped = (left, right, layout) => (rows) =>
  layout(rows.map((row) => row.map((cell) => left + cell + right)));

const boxed = (layout, pad, [side, dash, ...corners]) => (rows) => {
  const lines = layout(rows).map((line) => side + pad + line + pad + side);
  const rule = dash.repeat([...lines[0]].length - 2);
  return [
    corners[0] + rule + corners[1],
    ...lines,
    corners[2] + rule + corners[3],
  ];
};

const withAxes = (across, down, corner, layout) => (rows) =>
  layout([
    [corner, ...rows[0].map((_, col) => across(col))],
    ...rows.map((row, i) => [down(i, rows.length), ...row]),
  ]);
const aligned = (rows) =>
  spaced(rows.map((row) => row.map((c) => `${c}`.padStart(2))));

const table = (rows) => {
  const [head, ...rest] = rows.map((row) => `| ${row.join(" | ")} |`);
  return [head, `|${rows[0].map(() => ":-:").join("|")}|`, ...rest];
};

function ruled(rows) {
  const rule = `+${"---+".repeat(rows[0].length)}`;
  return [rule, ...rows.flatMap((row) => [`| ${row.join(" | ")} |`, rule])];
}

const literal = (cell) =>
  /^(-?\d|true|false)$/i.test(cell) ? cell : `'${cell}'`;
const listed = (open, close, row) =>
  `${open}${row.map(literal).join(", ")}${close}`;

/** Those that keep a space for a cell. */
export const FRAMED_LAYOUTS = {
  "tight box": boxed(tight, "", "|-++++"),
  "spaced box": boxed(spaced, " ", "|-++++"),
  "drawn box": boxed(spaced, " ", "│─┌┐└┘"),
  "double box": boxed(spaced, " ", "║═╔╗╚╝"),
  "ruled table": ruled,
  "brackets": wrapped("[", "]", tight),
  "csv": joined(","),
  "semicolons": joined(";"),
  "quoted csv": wrapped('"', '"', joined(",")),
  "lettered sheet": withAxes(letter, (i) => i + 1, "", joined(",")),
  "data frame": withAxes((c) => c, (i) => i, "", joined(",")),
  "named columns": withAxes(
    (c) => `col${c + 1}`,
    (i) => `row${i + 1}`,
    "",
    joined(";"),
  ),
  "markdown": (rows) => table([rows[0].map((_, c) => letter(c)), ...rows]),
  "markdown with labels": withAxes(
    (c) => c + 1,
    (i) => `**${i + 1}**`,
    " ",
    table,
  ),
  "python": (
    rows,
  ) => ["board = [", ...rows.map((r) => `    ${listed("[", "],", r)}`), "]"],
  "one line": (rows) => [`[${rows.map((row) => listed("[", "]", row))}]`],
  "c": (rows) => [
    `char map[${rows.length}][${rows[0].length}] = {`,
    ...rows.map((row, i) => `  ${listed("{", "},", row)} // row ${i}`),
    "};",
  ],
  "printed lists": (rows) => rows.map((row) => listed("[", "]", row)),
};

export const SPACED_LAYOUTS = {
  spaced,
  tabs: joined("\t"),
  "from 0": withAxes((c) => c, (i) => i, "", aligned),
  "from 1": withAxes((c) => c + 1, (i) => i + 1, "", aligned),
  "lettered rows": withAxes((c) => c + 1, letter, "", aligned),
  "chess": withAxes(
    (c) => letter(c).toLowerCase(),
    (i, n) => n - i,
    "",
    aligned,
  ),
  "colons": (rows) => spaced(rows).map((line, i) => `${i + 1}: ${line}`),
  "double-spaced": (rows) => spaced(rows).flatMap((line) => [line, ""]),
  "numpy": (rows) => [`[[${spaced(rows).join("]\n [")}]]`],
  "matlab": (rows) => [`M = [${spaced(rows).join("; ")}];`],
};

export const TIGHT_LAYOUTS = {
  tight,
  "size line": (rows) => [`${rows.length} ${rows[0].length}`, ...tight(rows)],
  "padded box": boxed(tight, " ", "|-++++"),
  "strings": (
    rows,
  ) => [`const rows = ${JSON.stringify(tight(rows), null, 2)};`],
  "discord": wrapped("||", "||", tight),
  "discord code": wrapped("||`", "`||", spaced),
  "reddit": wrapped(">!", "!<", spaced),
};

/** What people put around a board. */
export const SETTINGS = [
  (lines) => lines,
  (lines) => ["Level 3 (hard)", "", ...lines],
  (lines) => ["Is there a safe move?", "```text", ...lines, "```", "Thanks!"],
  (
    lines,
  ) => [
    "> Somebody wrote:",
    ">",
    ...lines.map((line) => `> ${line}`),
    "",
    "No idea.",
  ],
  (lines) => lines.map((line) => `    ${line}`),
];
