import { InputError } from "../../board/mod.ts";
import { mainClassOf, type Sources } from "../../marker/mod.ts";
import {
  absolutePath,
  IS_WINDOWS,
  runToEnd,
  writeFile,
} from "../../platform/mod.ts";
import { encodeText } from "../../text/mod.ts";
import { anchored, findTool } from "./runner.ts";

/** How a submission is built and run, with `{source}` and the like in it. */
export interface Recipe {
  readonly build?: readonly string[];
  readonly run?: readonly string[];
}

/** The compiler refused the student's work. */
export class BuildFailure extends Error {}

const BUILD_LIMITS = { silentMs: 60_000, totalMs: 120_000, bytes: 256 * 1024 };
/** New compilers make errors of what a student's older one let pass. */
const LENIENT = [
  "-w",
  "-fcommon",
  "-Wno-implicit-function-declaration",
  "-Wno-implicit-int",
  "-Wno-int-conversion",
  "-Wno-incompatible-pointer-types",
  "-Wno-return-type",
  "-Wno-return-mismatch",
];
/** Visual Studio insists on these, and only Windows has them. */
const MICROSOFT_NAMES = [
  "-Dscanf_s=scanf",
  "-Dfscanf_s=fscanf",
  "-Dsscanf_s=sscanf",
  "-Dprintf_s=printf",
  "-Dfprintf_s=fprintf",
  "-Dfopen_s(file,name,mode)=!(*(file)=fopen(name,mode))",
];
/** The quickest start, for runs that are over in a moment. */
const QUICK_JAVA = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
const UNBUFFER = `#include <stdio.h>
__attribute__((constructor)) static void unbuffer(void) {
  setvbuf(stdout, 0, _IONBF, 0);
}
`;

/**
 * Builds the copy of a submission in `folder`, and gives the command that runs
 * it. `sources` is asked only where the teacher's recipe leaves something open.
 */
export async function build(
  folder: string,
  sources: () => Sources,
  given: Recipe,
): Promise<string[]> {
  const recipe = given.build || given.run
    ? {
      run: ["{program}"],
      ...given.run && { run: given.run },
      build: given.build,
    }
    : await recipeFor(sources(), folder);
  const program = `${folder}/marked-program.exe`;
  // "./" keeps a file called "-o.c" from being read as a flag.
  const filled = (words: readonly string[]): string[] =>
    anchored(
      words.flatMap((word) =>
        word === "{sources}"
          ? [sources().main, ...sources().others].map(({ path }) => `./${path}`)
          : word.replace(
            /\{(source|program|folder)\}/g,
            (_, name) =>
              name === "source"
                ? `${folder}/${sources().main.path}`
                : name === "folder"
                ? folder
                : program,
          )
      ),
      [folder, absolutePath(".")],
    );
  if (recipe.build) {
    const made = await runToEnd(filled(recipe.build), "", BUILD_LIMITS, {
      cwd: folder,
    });
    if (made.code !== 0 || made.limit) {
      const said = made.errors || made.output;
      throw new BuildFailure(said.replaceAll(`${folder}/`, ""));
    }
  }
  return filled(recipe.run!);
}

async function recipeFor(
  { language, main }: Sources,
  folder: string,
): Promise<Recipe> {
  const tool = async (...names: string[]): Promise<string> => {
    const found = await findTool(...names);
    if (found) return found;
    throw new InputError(
      `${names[0]} is not installed: add it, or use --build and --run`,
    );
  };
  switch (language) {
    case "c":
    case "c++": {
      const compiler = language === "c"
        ? await tool("gcc", "cc", "clang")
        : await tool("g++", "c++", "clang++");
      const extra = await findTool("stdbuf") ? [] : ["marked-unbuffer.c"];
      for (const name of extra) {
        writeFile(`${folder}/${name}`, encodeText(UNBUFFER));
      }
      return {
        build: [
          compiler,
          ...LENIENT,
          ...IS_WINDOWS ? [] : MICROSOFT_NAMES,
          "-o",
          "{program}",
          "-x",
          language,
          "{sources}",
          ...extra,
          "-lm",
        ],
        run: ["{program}"],
      };
    }
    case "python":
      return { run: [await tool("python3", "python", "py"), "{source}"] };
    case "java": {
      const java = [await tool("java"), ...QUICK_JAVA];
      const name = mainClassOf(main);
      // Run from its source, it would be compiled anew for every case.
      if (!name || !await findTool("javac")) {
        return { run: [...java, "{source}"] };
      }
      const classes = "{folder}/marked-classes";
      const quick = QUICK_JAVA.map((flag) => `-J${flag}`);
      return {
        build: ["javac", ...quick, "-nowarn", "-d", classes, "{sources}"],
        run: [...java, "-cp", classes, name],
      };
    }
    case "javascript":
    case "typescript": {
      const node = language === "javascript" && !/\bDeno\./.test(main.text) &&
        await findTool("node");
      if (node) return { run: [node, "{source}"] };
      const access = ["--allow-read=.", "--allow-write=."];
      return { run: [await tool("deno"), "run", "-q", ...access, "{source}"] };
    }
    case "windows":
      return { run: [...IS_WINDOWS ? [] : [await tool("wine")], "{source}"] };
    case "native":
      return { run: ["{source}"] };
  }
}
