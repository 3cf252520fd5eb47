/** The file names of each language. The last two are already built. */
const LANGUAGES = {
  c: /\.c$/i,
  "c++": /\.(cpp|cc|cxx)$/i,
  python: /\.py$/i,
  java: /\.java$/i,
  typescript: /\.ts$/i,
  javascript: /\.[cm]?js$/i,
  windows: /\.exe$/i,
  native: /(^|\/)[^./]+$|\.(out|sh)$/,
};
export type Language = keyof typeof LANGUAGES;

/** A file of a submission. The text of a binary is empty. */
export interface SourceFile {
  readonly path: string;
  readonly text: string;
  readonly isExecutable: boolean;
}

export function languageOf(
  path: string,
  isExecutable = false,
): Language | undefined {
  return (Object.keys(LANGUAGES) as Language[]).find((language) =>
    LANGUAGES[language].test(path) && (language !== "native" || isExecutable)
  );
}

export function isProgramFile(path: string, isExecutable?: boolean): boolean {
  return languageOf(path, isExecutable) !== undefined;
}

export const isHeader = (path: string): boolean => /\.(h|hpp|hh)$/i.test(path);

/** Whether a file is source code or a header. */
export function isSource(path: string): boolean {
  const language = languageOf(path);
  return language ? language !== "windows" : isHeader(path);
}

export const nameOf = (path: string): string => path.replace(/^.*\//s, "");

/** The folder of a file, with a last slash. It is empty at the top. */
export const folderOf = (path: string): string => path.replace(/[^/]*$/, "");

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const C_TEXT = new RegExp(`(/\\*[^]*?\\*/|//.*)|${STRING}`, "g");
const PYTHON_TEXT = new RegExp(`(#.*)|"""[^]*?"""|'''[^]*?'''|${STRING}`, "g");

/** Matches each comment, as its first group, and each string of a file. */
const commentsAndStringsIn = (path: string): RegExp =>
  languageOf(path) === "python" ? PYTHON_TEXT : C_TEXT;

/** A file's text without its comments. */
export function codeOf({ path, text }: SourceFile): string {
  return text.replace(
    commentsAndStringsIn(path),
    (found, comment) => comment ? " " : found,
  );
}

/** A pattern for the brackets of a call and all that is in them, on one line. */
export const ARGUMENTS: string = String
  .raw`\((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*\)`;

/**
 * Whether a call that sleeps plainly asks for more than ten seconds. Such a wait
 * is not skipped, because a player would take it for a hang.
 */
export function isLongWait(call: string): boolean {
  const amount = Number(/\(\s*(\d+)\s*(?:L|m?s)?\s*\)/.exec(call)?.[1]);
  const unit = /micro|nano/i.test(call)
    ? 0
    : /^Thread|milli|\dms/i.test(call)
    ? 0.001
    : 1;
  return amount * unit > 10;
}

/**
 * Replaces the matches of `pattern` in a file's code. The pattern sees spaces in
 * place of each comment, and in place of the text between a string's quotes.
 */
export function replaceInCode(
  { path, text }: Pick<SourceFile, "path" | "text">,
  pattern: RegExp,
  replacement: (match: RegExpExecArray) => string,
): string {
  const code = text.replace(
    commentsAndStringsIn(path),
    (found, comment) =>
      comment ? " ".repeat(found.length) : `"${" ".repeat(found.length - 2)}"`,
  );
  let result = "", from = 0;
  for (const match of code.matchAll(pattern)) {
    result += text.slice(from, match.index) + replacement(match);
    from = match.index + match[0].length;
  }
  return result + text.slice(from);
}
