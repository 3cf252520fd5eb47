import { InputError } from "../../board/mod.ts";
import { quote } from "../../text/mod.ts";
import type { ProgramKind } from "../checks.ts";
import {
  codeOf,
  folderOf,
  type Language,
  languageOf,
  nameOf,
  type SourceFile,
} from "./languages.ts";
import { isNamedAsDraft } from "./versions.ts";

/** A program in a submission. */
export interface ProgramSources {
  readonly language: Language;
  readonly main: SourceFile;
  /** The other files that belong to it, and that the main file does not load. */
  readonly others: readonly SourceFile[];
  /** The paths of all its files, with those that are included or imported. */
  readonly paths: readonly string[];
  /** What its source looks like, if that is clear. */
  readonly kind?: ProgramKind;
}

const COMPILED: readonly Language[] = ["c", "c++", "java"];
const ALREADY_BUILT: readonly Language[] = ["windows", "native"];

const MAIN = /\b(_t|w)?main\s*\(/;
const GAME_WORDS = /reveal|un\W{0,2}flag/i;
const RANDOM_WORDS = /rand|mt19937/i;
const WRITES_FILE =
  /["'][wa][bt+]*["']|ofstream|ios(_base)?::out|Writer|PrintStream|write_?(Text|File|String)|Files\.write/i;

/**
 * The programs that could be the student's game, or their generator. There are
 * several when a folder holds more than one version.
 */
export function findPrograms(
  files: readonly SourceFile[],
  kind: ProgramKind,
): ProgramSources[] {
  let left = programsIn(files);
  if (left.length === 0) {
    throw new InputError(
      files.some(({ path }) => /\.(zip|rar|7z|gz)$/i.test(path))
        ? "it is an archive that you must first unpack into a folder"
        : "it holds no program in a language that the marker knows" +
          (files.length === 1 ? `, only ${quote(files[0].path)}` : ""),
    );
  }
  const prefer = (test: (program: ProgramSources) => boolean): void => {
    if (left.some(test)) left = left.filter(test);
  };
  prefer((program) => program.kind === kind);
  prefer((program) => program.kind === undefined);
  prefer(({ language }) => !ALREADY_BUILT.includes(language));
  // A module may have a main part of its own, to try it out.
  const loaded = left.flatMap(({ main }) => withLoaded(main, files).slice(1));
  prefer(({ main }) => !loaded.includes(main));
  // TypeScript is often handed in with the JavaScript that was made from it.
  const stems = left.filter(({ language }) => language === "typescript")
    .map(({ main }) => stemOf(main));
  prefer(({ language, main }) =>
    language !== "javascript" || !stems.includes(stemOf(main))
  );
  return left;
}

/**
 * The kinds of program that a submission holds. It is empty if the kind of any
 * of its programs is not clear.
 */
export function kindsOf(files: readonly SourceFile[]): ProgramKind[] {
  const kinds = new Set(programsIn(files).map(({ kind }) => kind));
  const known = (["game", "generator"] as const).filter((k) => kinds.has(k));
  return known.length === 2 || !kinds.has(undefined) ? known : [];
}

function programsIn(files: readonly SourceFile[]): ProgramSources[] {
  const byLanguage = Map.groupBy(
    files,
    ({ path, isExecutable }) => languageOf(path, isExecutable),
  );
  const programs = [...byLanguage].flatMap(([language, all]) =>
    language ? programsAmong(all, language, files) : []
  );
  // The same source handed in twice is one program.
  const texts = programs.map(({ main, others }) =>
    main.text
      ? [...withLoaded(main, files), ...others].map(({ text }) => text).join()
      : main.path
  );
  return programs.filter((_, index) => texts.indexOf(texts[index]) === index);
}

function programsAmong(
  all: readonly SourceFile[],
  language: Language,
  files: readonly SourceFile[],
): ProgramSources[] {
  const isCompiled = COMPILED.includes(language);
  const loaded = new Set(
    language === "java" ? [] : files.flatMap((file) => loadedBy(file, all)),
  );
  const mains = all.filter((file) =>
    isCompiled
      ? MAIN.test(codeOf(file))
      : !loaded.has(file) || /__name__\s*==/.test(file.text)
  );
  const helpers = isCompiled
    ? all.filter((file) => !mains.includes(file) && !loaded.has(file))
    : [];
  // If no file has a main function, we compile one anyway, because the
  // compiler's message explains it best.
  return (mains.length > 0 ? mains : all.slice(0, 1)).map((main) => {
    const others = helpersOf(main, helpers, mains, language);
    const whole = [
      ...new Set([main, ...others].flatMap((file) => withLoaded(file, files))),
    ];
    const kind = kindOf(main, whole.map(codeOf).join("\n"));
    return {
      language,
      main,
      others,
      kind,
      paths: whole.map(({ path }) => path),
    };
  });
}

function kindOf(main: SourceFile, wholeCode: string): ProgramKind | undefined {
  if (!main.text) {
    const name = nameOf(main.path);
    if (/gen|map/i.test(name)) return "generator";
    return /game|mine|sweep/i.test(name) ? "game" : undefined;
  }
  // The main file comes first, because both programs may share the others.
  for (const code of [codeOf(main), wholeCode]) {
    if (GAME_WORDS.test(code)) return "game";
    if (RANDOM_WORDS.test(code) && WRITES_FILE.test(code)) return "generator";
  }
  return RANDOM_WORDS.test(wholeCode) ? "generator" : undefined;
}

/**
 * The files to compile with `main`: those that define a name which it uses, and
 * so on. Of two files with the same name, the nearer one is taken.
 */
function helpersOf(
  main: SourceFile,
  helpers: readonly SourceFile[],
  mains: readonly SourceFile[],
  language: Language,
): SourceFile[] {
  const nearness = ({ path }: SourceFile): number => {
    const ours = folderOf(main.path).split("/");
    const theirs = folderOf(path).split("/");
    const shared = ours.findIndex((name, index) => name !== theirs[index]);
    return shared < 0 ? ours.length : shared;
  };
  // In Java a class that has a main method can also be used by another class.
  const unused = [...helpers, ...language === "java" ? mains : []]
    .sort((a, b) => nearness(b) - nearness(a))
    .filter((file, index, sorted) =>
      nameOf(file.path) !== nameOf(main.path) &&
      sorted.findIndex(({ path }) => nameOf(path) === nameOf(file.path)) ===
        index
    );
  const taken = [main];
  const defined = new Set(namesDefinedIn(main, language));
  const isOnlyProgram = mains.length <= 1 && language !== "java";
  for (const user of taken) {
    const words = new Set(codeOf(user).match(/\w+/g));
    for (const file of unused) {
      const names = namesDefinedIn(file, language);
      const isUsed = names.length === 0 ||
        names.some((name) =>
          words.has(name) && !(language === "java" && defined.has(name))
        );
      if (taken.includes(file) || !isUsed && !isOnlyProgram) continue;
      const isOldCopy = isNamedAsDraft(file.path) &&
        unused.some((other) =>
          !isNamedAsDraft(other.path) &&
          namesDefinedIn(other, language).some((name) => names.includes(name))
        );
      if (isOldCopy) continue;
      taken.push(file);
      for (const name of names) defined.add(name);
    }
  }
  return taken.slice(1);
}

const JAVA_TYPE = /\b(?:class|enum|interface|record)\s+(\w+)/g;
const C_FUNCTION =
  /\b(?!(?:if|for|while|switch|catch)\b)(\w+)\s*(?:::\s*~?\w+\s*)?\([^(){};]*\)\s*(?:const\s*)?[{:]/g;

/** The classes of a Java file, or the functions and classes of a C++ file. */
export function namesDefinedIn(file: SourceFile, language: Language): string[] {
  const pattern = language === "java" ? JAVA_TYPE : C_FUNCTION;
  return [...codeOf(file).matchAll(pattern)].map(([, name]) => name);
}

const stemOf = ({ path }: SourceFile): string =>
  nameOf(path).replace(/\.\w+$/, "");

/** A file, the files that it includes or imports, and so on. */
function withLoaded(
  main: SourceFile,
  files: readonly SourceFile[],
): SourceFile[] {
  const found = new Set([main]);
  for (const user of found) {
    for (const file of loadedBy(user, files)) found.add(file);
  }
  return [...found];
}

const IMPORT =
  /^[ \t]*(#\s*include|import|from)\b.*|require\(.*|\bfrom ["'].*/gm;

/** The files that `user` itself includes or imports. */
function loadedBy(
  user: SourceFile,
  files: readonly SourceFile[],
): SourceFile[] {
  const words = new Set(
    (codeOf(user).match(IMPORT) ?? []).flatMap((line) => {
      const parts = line.toLowerCase().split(/[\s"'<>/\\(),;]+/);
      // Python writes the file "ui/board.py" as "ui.board".
      return line.includes("#")
        ? parts
        : [...parts, ...parts.flatMap((part) => part.split("."))];
    }),
  );
  return files.filter((file) =>
    file !== user &&
    (words.has(nameOf(file.path).toLowerCase().replace(/^.* /, "")) ||
      languageOf(file.path) === languageOf(user.path) &&
        words.has(stemOf(file).toLowerCase()))
  );
}

/** The name that the file of a Java class must have, and the class to start. */
export function javaNamesOf(
  file: SourceFile,
): { fileName?: string; mainClass?: string } {
  // Braces in strings would confuse the count of braces below.
  const code = codeOf(file).replace(/"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g, "");
  let depth = 0, fileName: string | undefined, current, mainClass;
  for (
    const [found, isPublic, name] of code.matchAll(
      /[{}]|\bvoid\s+main\s*\(|\b(public\s+)?(?:(?:final|abstract)\s+)?(?:class|enum|interface|record)\s+(\w+)/g,
    )
  ) {
    if (found === "{") depth++;
    else if (found === "}") depth--;
    else if (!name) mainClass ??= current;
    else if (depth === 0) {
      current = name;
      if (isPublic) fileName = `${name}.java`;
    }
  }
  const home = /^\s*package\s+([\w.]+)/m.exec(code)?.[1];
  return {
    fileName,
    mainClass: home && mainClass ? `${home}.${mainClass}` : mainClass,
  };
}

/** What a student must compile and start, in the folder of the main file. */
export interface JavaProgram {
  readonly files: readonly string[];
  readonly mainClass: string;
}

export function javaProgramOf(
  { language, main, others }: ProgramSources,
): JavaProgram | undefined {
  if (language !== "java") return undefined;
  const folder = folderOf(main.path);
  const files = [main, ...others].map((file) => {
    const home = folderOf(file.path);
    const way = home.startsWith(folder)
      ? home.slice(folder.length)
      : folder.replace(/[^/]+/g, "..") + home;
    // A course system may have renamed the file.
    return way + (javaNamesOf(file).fileName ?? nameOf(file.path));
  });
  return { files, mainClass: javaNamesOf(main).mainClass ?? "Main" };
}
