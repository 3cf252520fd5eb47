import { InputError } from "../../board/mod.ts";
import { encodeText } from "../../text/mod.ts";
import type { InstalledTools, RunHost } from "../run/mod.ts";
import { javaNamesOf, type ProgramSources } from "./sources.ts";

/** How a submission is built and run, with `{source}` and the like in it. */
export interface BuildRecipe {
  readonly build?: readonly string[];
  readonly run?: readonly string[];
}

/**
 * New compilers refuse code that a student's older compiler accepted. These
 * flags accept it again.
 */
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
/**
 * Visual Studio makes students use these functions, and only Windows has them.
 */
const MICROSOFT_NAMES = [
  "-Dscanf_s=scanf",
  "-Dfscanf_s=fscanf",
  "-Dsscanf_s=sscanf",
  "-Dprintf_s=printf",
  "-Dfprintf_s=fprintf",
  "-Dfopen_s(file,name,mode)=!(*(file)=fopen(name,mode))",
];
/**
 * These flags make Java start quickly, which matters because each run is short.
 */
const QUICK_JAVA = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
const UNBUFFER = `#include <stdio.h>
__attribute__((constructor)) static void unbuffer(void) {
  setvbuf(stdout, 0, _IONBF, 0);
}
`;

/**
 * How to build and run a program in its language, with the tools that are
 * installed.
 */
export async function recipeFor(
  host: RunHost,
  tools: InstalledTools,
  { language, main }: ProgramSources,
  folder: string,
): Promise<BuildRecipe> {
  const tool = async (...names: string[]): Promise<string> => {
    const found = await tools.find(...names);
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
      const extra = await tools.find("stdbuf") ? [] : ["marked-unbuffer.c"];
      for (const name of extra) {
        host.writeFile(`${folder}/${name}`, encodeText(UNBUFFER));
      }
      return {
        build: [
          compiler,
          ...LENIENT,
          ...host.IS_WINDOWS ? [] : MICROSOFT_NAMES,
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
      const name = javaNamesOf(main).mainClass;
      // We compile it once if we can, because Java compiles a source file again
      // on every run.
      if (!name || !await tools.find("javac")) {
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
        await tools.find("node");
      if (node) return { run: [node, "{source}"] };
      const access = ["--allow-read=.", "--allow-write=."];
      return { run: [await tool("deno"), "run", "-q", ...access, "{source}"] };
    }
    case "windows":
      return {
        run: [...host.IS_WINDOWS ? [] : [await tool("wine")], "{source}"],
      };
    case "native":
      return { run: ["{source}"] };
  }
}
