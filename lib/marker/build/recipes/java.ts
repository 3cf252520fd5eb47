import {
  ARGUMENTS,
  folderOf,
  isLongWait,
  languageOf,
  nameOf,
  replaceInCode,
  type SourceFile,
} from "../languages.ts";
import { javaNamesOf } from "../sources.ts";
import {
  neededTool,
  OUR_FOLDER,
  type Recipe,
  type RecipeRequest,
} from "./recipe.ts";

/** These flags make Java start quickly, which matters because each run is short. */
const QUICK_START = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
];

/**
 * `System.in` as a console gives it: a line at a time. On a pipe, the first
 * `Scanner` would take all the input, and a second one would find none. It is
 * one line long, so the compiler's line numbers stay right.
 */
const LINE_INPUT = `(new java.io.FilterInputStream(System.in) {
  public int available() { return 0; }
  public int read(byte[] to$, int from$, int most$) throws java.io.IOException {
    int count$ = 0, next$ = 0;
    while (count$ < most$ && next$ != 10 && (next$ = this.in.read()) >= 0) to$[from$ + count$++] = (byte) next$;
    return count$ == 0 && most$ > 0 ? -1 : count$;
  }
})`.replace(/\n */g, " ");

const INPUT =
  /\b(?:java\.lang\.)?System\s*\.\s*in\b(?!\s*\.\s*(?:available|close))/g;
const SLEEP = new RegExp(
  String.raw`\b(Thread|[A-Z]*SECONDS)\.sleep${ARGUMENTS}`,
  "g",
);

export async function javaRecipe(
  { program, sources, tools, isWindows }: RecipeRequest,
): Promise<Recipe> {
  const java = [
    await neededTool(tools, "java"),
    ...QUICK_START,
    "-Dfile.encoding=UTF-8",
  ];
  const files = Object.fromEntries(
    sources.filter(({ path }) => languageOf(path) === "java")
      .map((file) => [file.path, adapted(file, isWindows)]),
  );
  if (!await tools.find("javac")) return { files, run: [...java, "{source}"] };

  // A course system may rename a file, but the compiler wants the class's name.
  const paths = [program.main, ...program.others].map((file) => {
    const { fileName = nameOf(file.path) } = javaNamesOf(file);
    if (fileName === nameOf(file.path)) return `{folder}/${file.path}`;
    const path = `${OUR_FOLDER}/${folderOf(file.path)}${fileName}`;
    files[path] = files[file.path];
    return `{folder}/${path}`;
  });
  const classes = `{folder}/${OUR_FOLDER}/classes`;
  // Java 8 does not make this folder by itself.
  files[`${OUR_FOLDER}/classes/empty`] = "";
  const flags = [
    ...QUICK_START.map((flag) => `-J${flag}`),
    "-nowarn",
    "-encoding",
    "UTF-8",
  ];
  return {
    files,
    builds: [["javac", ...flags, "-d", classes, ...paths]],
    run: [
      ...java,
      "-cp",
      classes,
      javaNamesOf(program.main).mainClass ?? "Main",
    ],
  };
}

function adapted({ path, text }: SourceFile, isWindows: boolean): string {
  const code = replaceInCode(
    { path, text: replaceInCode({ path, text }, INPUT, () => LINE_INPUT) },
    SLEEP,
    ([call, owner]) => isLongWait(call) ? call : `${owner}.sleep(0)`,
  );
  // Programs start cmd to clear the screen or to pause. `true` does nothing.
  return isWindows ? code : code.replace(
    /"(cmd(\.exe)?(?="\s*,\s*"\/c"| \/c )|cls(?="\s*\)))/gi,
    '"true',
  );
}
