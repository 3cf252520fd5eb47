// Changes a copy of C or C++ source, so that it works on a pipe and on any
// system as it did in the student's Windows console. Every line keeps its number.

import { encodeText } from "../../../../text/mod.ts";
import {
  ARGUMENTS,
  folderOf,
  isLongWait,
  replaceInCode,
  type SourceFile,
} from "../../languages.ts";
import { byteStringOf } from "../../source_bytes.ts";
import { WINDOWS_HEADERS } from "./headers.ts";

/** What is known of the whole program. */
export interface ProgramContext {
  readonly language: "c" | "c++";
  readonly sources: readonly SourceFile[];
  /** The code of all its files. */
  readonly code: string;
  /** The functions, macros and types that the student defines. */
  readonly ownNames: ReadonlySet<string>;
}

/** A call of one of these functions goes to our library. */
const REPLACED_CALLS: Readonly<Record<string, string>> = {
  getch: "marker_getch",
  _getch: "marker_getch",
  getche: "marker_getch",
  _getche: "marker_getch",
  kbhit: "marker_kbhit",
  _kbhit: "marker_kbhit",
  system: "marker_system",
  gets: "marker_gets",
  Sleep: "marker_sleep",
  _sleep: "marker_sleep",
  usleep: "marker_sleep",
};
const CALL = new RegExp(
  String.raw`(?<![\w.]|->|::)(?:std::|::)?(${
    Object.keys(REPLACED_CALLS).join("|")
  })(?=[ \t]*\()`,
  "g",
);
/** A key that is read and not used is only a pause. */
const PAUSE =
  /\bmarker_getch(?<!(?:[-=(,+*/<!&|?]|<<|\breturn|\b(?:int|char)\s*\)?)\s*marker_getch)(?=\s*\(\s*\)\s*;)/g;
const SLEEP = new RegExp(String.raw`(?<![\w.]|->|::)sleep${ARGUMENTS}`, "g");
const CPP_SLEEP = new RegExp(String.raw`\bsleep_for${ARGUMENTS}`, "g");
/** Students use each of these to throw away the rest of a line of input. */
const FLUSH =
  /(?:std::)?\b(?:(?:fflush|rewind|(?:__)?fpurge) *\( *stdin *\)|setbuf *\( *stdin *, *(?:NULL|0) *\)|fseek *\( *stdin *, *0L? *, *SEEK_END *\)|cin\.sync *\( *\))/g;
/**
 * On a pipe this gives `cin` a buffer of its own, which takes all the input
 * away from `getch` and `scanf`. A console gives it only one line at a time.
 */
const OWN_BUFFERS = /(?<=\bsync_with_stdio\s*\(\s*)(?:false|0|NULL)\b/g;
/** The C library of Linux has these names, and that of Windows does not. */
const UNIX_NAMES = ["index", "random", "y0", "y1", "yn", "j0", "j1", "jn"];
const TYPE = String.raw`\b(?:int|char|void|long|short|bool|float|double)[\s*]+`;

export function adaptedSource(
  file: SourceFile,
  context: ProgramContext,
): string {
  const { ownNames, code, language } = context;
  let text = file.text.replace(
    /^([ \t]*#[ \t]*include[ \t]*)([<"])([^>"\n]+)[>"]/gm,
    (_, start, quote, name) => start + includedName(file, quote, name, context),
  );
  const replace = (
    pattern: RegExp,
    replacement: (match: RegExpExecArray) => string,
  ): void => {
    text = replaceInCode({ path: file.path, text }, pattern, replacement);
  };
  replace(/\bvoid(?=\s+(?:_t)?main\s*\()/g, () => "int");
  replace(
    CALL,
    ([found, name]) => ownNames.has(name) ? found : REPLACED_CALLS[name],
  );
  replace(PAUSE, () => "marker_pause");
  const skipWaits = (pattern: RegExp, instead: string): void =>
    replace(pattern, ([call]) => isLongWait(call) ? call : instead);
  if (!ownNames.has("sleep")) skipWaits(SLEEP, "marker_sleep(0)");
  skipWaits(CPP_SLEEP, "sleep_for(std::chrono::seconds(0))");
  replace(OWN_BUFFERS, () => "true");
  replace(FLUSH, () => "marker_drop_line()");
  for (const name of clashingNames(code, language)) {
    replace(
      new RegExp(String.raw`(?<!include\s*<)\b${name}\b`, "g"),
      () => `${name}_`,
    );
  }
  return text;
}

/** The names of Linux's library that are declared outside every function. */
function clashingNames(code: string, language: "c" | "c++"): string[] {
  let depth = 0;
  const outside = code.replace(/[{(]|[})]|[^{}()]+/g, (part) => {
    if ("{(".includes(part)) depth++;
    else if ("})".includes(part)) depth--;
    else if (depth === 0) return part;
    return ";";
  });
  return [...UNIX_NAMES, ...language === "c" ? ["getline"] : []].filter((
    name,
  ) => new RegExp(String.raw`${TYPE}(?:[^;\n]*,\s*)?${name}\b`).test(outside));
}

/** Windows finds a header in any letter case, and with `\` in its path. */
function includedName(
  file: SourceFile,
  quote: string,
  name: string,
  { sources }: ProgramContext,
): string {
  const wanted = name.replace(/\\+/g, "/").toLowerCase();
  const here = folderOf(file.path);
  const ending = `/${wanted.replace(/^(\.\.?\/)+/, "")}`;
  const matches = quote === "<" ? [] : sources.map(({ path }) => path)
    .filter((path) => `/${path}`.toLowerCase().endsWith(ending));
  const own =
    matches.find((path) =>
      path.toLowerCase() === here.toLowerCase() + wanted
    ) ??
      matches.find((path) => path.split("/")[0] === file.path.split("/")[0]) ??
      matches[0];
  if (own) {
    const path = own.startsWith(here)
      ? own.slice(here.length)
      : here.replace(/[^/]+/g, "..") + own;
    return `"${byteStringOf(encodeText(path))}"`;
  }
  if (quote === "<") return `<${wanted}>`;
  return wanted in WINDOWS_HEADERS ||
      /^(std\w+|string|time|math|ctype)\.h$/.test(wanted)
    ? `<${wanted}>`
    : `"${name}"`;
}
