import { InputError } from "../../board/mod.ts";
import { listOf, quote } from "../../text/mod.ts";
import type { ProgramKind } from "../checks.ts";

/**
 * The order is our preference: source code comes before a program that was
 * built from it.
 */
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

/** The program in a submission. */
export interface ProgramSources {
  readonly language: Language;
  readonly main: SourceFile;
  /** What must be compiled along with it. */
  readonly others: readonly SourceFile[];
}

function languageOf(path: string, isExecutable = false): Language | undefined {
  return (Object.keys(LANGUAGES) as Language[]).find((language) =>
    LANGUAGES[language].test(path) && (language !== "native" || isExecutable)
  );
}

export function isProgramFile(path: string, isExecutable?: boolean): boolean {
  return languageOf(path, isExecutable) !== undefined;
}

const withoutComments = (text: string): string =>
  text.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");

/** Drops copies, because the same source handed in twice is one program. */
const withoutCopies = (files: readonly SourceFile[]): SourceFile[] =>
  files.filter((file) =>
    !file.text || files.some((other) => uses(other, file)) ||
    files.find(({ text }) => text === file.text) === file
  );

/** Picks the game or the generator, since most students hand in both. */
export function findSources(
  files: readonly SourceFile[],
  kind: ProgramKind,
): ProgramSources {
  const programs = (Object.keys(LANGUAGES) as Language[]).flatMap(
    (language) => {
      const all = withoutCopies(
        files.filter((f) => languageOf(f.path, f.isExecutable) === language),
      );
      const tops = all.filter((file) =>
        !all.some((other) => uses(other, file))
      );
      const isCompiled = ["c", "c++", "java"].includes(language);
      const mains = tops.filter(({ text }) =>
        !isCompiled || /\bmain\s*\(/.test(withoutComments(text))
      );
      const others = tops.filter((file) => !mains.includes(file));
      // If no file has a main function, we compile one anyway, because the
      // compiler's message explains it best.
      return (mains.length > 0 ? mains : tops.slice(0, 1))
        .map((main) => ({
          language,
          main,
          others: others.filter((f) => f !== main),
        }));
    },
  );
  if (programs.length === 0) {
    throw new InputError(
      files.some(({ path }) => /\.(zip|rar|7z|gz)$/i.test(path))
        ? "it is an archive: unpack it into a folder"
        : "it holds no program in a language that the marker knows",
    );
  }
  const isGenerator = ({ main }: ProgramSources): boolean =>
    main.text
      ? !/reveal/i.test(withoutComments(main.text)) && /rand/i.test(main.text)
      : /gen|map/i.test(main.path);
  let left: ProgramSources[] = programs;
  const prefer = (test: (program: ProgramSources) => boolean): void => {
    if (left.some(test)) left = left.filter(test);
  };
  prefer((program) => isGenerator(program) === (kind === "generator"));
  prefer(({ language }) => language === left[0].language);
  prefer(({ main }) => kind === "game" && /reveal/i.test(main.text));
  prefer(({ main }) => !/test|old|copy|backup/i.test(main.path));
  if (left.length === 1) return left[0];
  const names = listOf(left.map(({ main }) => quote(main.path)), "and");
  throw new InputError(`${names} could each be the ${kind}: keep only one`);
}

/** Whether one file includes or imports another. */
function uses(user: SourceFile, file: SourceFile): boolean {
  if (user === file) return false;
  const name = file.path.split("/").at(-1)!;
  const imports = user.text.match(
    /^\s*(#\s*include|import|from)\b.*|require\(.*|\bfrom ["'].*/gm,
  ) ?? [];
  return imports.some((line) => {
    const words = line.split(/[\s"'<>/(),;]+/);
    return words.includes(name) ||
      !line.includes("#") && words.includes(name.replace(/\.\w+$/, ""));
  });
}

/**
 * The full name of a Java file's class, or undefined if the file is not named
 * after it.
 */
export function mainClassOf({ path, text }: SourceFile): string | undefined {
  const code = withoutComments(text);
  const name = /\bpublic\s+(?:final\s+)?class\s+(\w+)/.exec(code)?.[1] ??
    /\bclass\s+(\w+)/.exec(code)?.[1];
  if (path.split("/").at(-1) !== `${name}.java`) return undefined;
  const home = /^\s*package\s+([\w.]+)/m.exec(code)?.[1];
  return home ? `${home}.${name}` : name;
}
