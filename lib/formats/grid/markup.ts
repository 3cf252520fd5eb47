import { symbolFor } from "./symbols.ts";

// deno-lint-ignore no-control-regex
const COLOUR = /\x1b\[[\d;]{0,40}m/g;
/** Joiners, direction marks, and what turns a digit into an emoji key. */
const INVISIBLE = /[\u200b-\u200f\u2060\ufeff]|\ufe0e|\ufe0f|\u20e3/g;
/** Full-width characters, special spaces, and a word processor's three dots. */
const TYPESET = /[\uff01-\uff5e\u3000\u00a0\u2000-\u200a\u202f\u2026]+/g;
const QUOTATION = /^ {0,4}(?:>(?!!) ?){1,20}/;
const DISCORD_SPOILER = /\|\|([^|]{1,60})\|\|/g;
const REDDIT_SPOILER = />!([^!]{1,60})!</g;
const CHAT_NAME = /<a?(:\w{1,32}:)\d{1,24}>|:\w{1,32}:/g;
const SYMBOL_WORD =
  /(?<=^|[\s,;|"'[({])(?:true|false|wahr|falsch|vrai|faux|verdadero|falso|yes|no|none|null|nil|nan)(?=$|[\s,;|"'\])}])/gi;
const DECIMAL_COMMA = /(?<=(?:^|[\s;|])-?\d),0+(?:e[+-]?0+)?(?=$|[\s;|])/gi;
/** The tail of 1.0 or 1.00E+00, as spreadsheets and NumPy write a 1. */
const DECIMAL_POINT =
  /(?<=(?:^|[\s,;|"'[({])-?\d)(?:\.0+(?:e[+-]?0+)?|e[+-]0+)(?=$|[\s,;|"'\])}])/gi;
const ROW_NAME =
  /^ {0,8}(?:row|line|zeile|ligne|fila)[ _]?(?=\d+\W{1,8}\S)(?!.*[a-z]{3})/i;
const TAG = /[[<]\/?(?:code|pre|tt|br ?\/?)[\]>]/gi;
/** What leads a row in MATLAB (`A = [`), Python (`a = """`) or YAML (`- [`). */
const ROW_OPENING =
  /^ {0,20}(?:\w{1,20} ?= ?(?:\[(?!.*\])|"""(?=[^\\]{2}))|- (?=\[[^\]]{4}))/;
/** A comment in source code, or a remark with an arrow, after a row. */
const REMARK = /\s\/\/ +(?!\w{1,2} *$)[^\s|!│║].*|\s(?:<-+|←) [a-zA-Z]{2}.*/gs;
/** R prints `[,1]` above a column and `[1,]` before a row. */
const R_INDEX = /\[,(\d{1,4})\]|^ {0,4}\[(\d{1,4}),\]/g;
const BOLD = /\*\*(\w{1,4})\*\*/g;
const BRACKETED_CELLS = /^([^[\]]{0,8})((?:\[[^[\]]{1,20}\] {0,3}){2,})$/;

/**
 * A line without what chats, forums, spreadsheets and programs wrap around
 * cells, and with one character for each symbol.
 */
export function withoutMarkup(line: string): string {
  if (!/[^\d *.#\t]/.test(line) && !/\d\.0/.test(line)) return line;
  // A tag on a line of its own parts boards, as a title does.
  const untagged = line.replace(TAG, "");
  const text = withoutSpoilers(
    (untagged.trim() === "" ? line : untagged).replace(
      TYPESET,
      (run) => run.normalize("NFKC"),
    ).replace(COLOUR, "")
      .replace(INVISIBLE, "")
      .replace(QUOTATION, "").replace(ROW_OPENING, blankOut)
      .replace(R_INDEX, (_, col, row) => col ?? `${row}:`)
      .replace(/`|\\(?=[*_#.-])/g, "").replace(REMARK, ""),
  );
  const symbols = withWholeNumbers(text)
    .replace(CHAT_NAME, (name, custom) => symbolFor(custom ?? name))
    .replace(/[\u{10000}-\u{10ffff}]/gu, symbolFor)
    .replace(SYMBOL_WORD, symbolFor)
    .replace(/[│┃║¦]/g, "|")
    .replace(/["'“”‘’]/g, "")
    .replace(ROW_NAME, blankOut);
  // A Markdown table's labels are often bold; in a box, those stars are mines.
  const isTable = symbols.split("|", 4).length > 3;
  return withoutBrackets(isTable ? symbols.replace(BOLD, "$1") : symbols);
}

/** The symbols in the value of `--hidden` or `--bomb`, such as `?#` or `10,11`. */
export function symbolsNamed(value: string): string {
  return withoutMarkup(value)
    .replace(/-?\d+/g, symbolFor);
}

/** As many spaces, so that what follows keeps its column. */
export function blankOut(text: string): string {
  return " ".repeat(text.length);
}

function withoutSpoilers(line: string): string {
  const cellIn = (_: string, inside: string): string => inside.trim() || "0";
  const bare = line.replace(DISCORD_SPOILER, cellIn);
  // Bars that are left over show a table with empty cells, not spoilers.
  return (bare.includes("|") ? line : bare).replace(REDDIT_SPOILER, cellIn);
}

function withWholeNumbers(line: string): string {
  // Alone on its line, 1,0 is two cells and 1.0 is three.
  const isAlone = /^"?-?\d[.,]\d+"?$/.test(
    line.replace(/^[;\t]|[;\t]$/, "").trim(),
  );
  if (isAlone && !/\t.*\t/.test(line)) return line;
  const unquoted = line.replace(/"(-?\d),0+"/g, "$1");
  const whole = unquoted.replace(DECIMAL_COMMA, "");
  return (whole.includes(",") ? unquoted : whole).replace(DECIMAL_POINT, "");
}

/** `[1][ ][F]` becomes a table's row, and `[0, 1],` its bare cells. */
function withoutBrackets(line: string): string {
  const [, label, cells] = BRACKETED_CELLS.exec(line) ?? [];
  if (cells) return `${label}${cells.trimEnd().replace(/\] *\[|[[\]]/g, "|")}`;
  return line.replace(
    /^\s{0,40}[[{(]{1,2}(?=[^[\]]*(?:$|[\]})]+[,;]?\s*$))/,
    "",
  )
    .replace(/[\]})]{1,2}[,;]?\s{0,40}$(?<!\w \([^()]{0,80}\))/, "");
}
