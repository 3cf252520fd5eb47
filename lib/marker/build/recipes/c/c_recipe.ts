import { codeOf, isHeader, languageOf } from "../../languages.ts";
import { namesDefinedIn } from "../../sources.ts";
import {
  neededTool,
  OUR_FOLDER,
  type Recipe,
  type RecipeRequest,
} from "../recipe.ts";
import { adaptedSource } from "./adapted_source.ts";
import { definitionsFor } from "./definitions.ts";
import { WINDOWS_HEADERS } from "./headers.ts";
import { KEEPS_INPUT, LIBRARY } from "./library.ts";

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
  "-Wno-narrowing",
];
/**
 * Without these, new versions of GCC and Clang make a C++ program crash when a
 * function ends without its `return`. Each compiler knows only one of them.
 */
const NO_RETURN_CHECK = ["-fno-unreachable-traps", "-fno-strict-return"];

const included = (names: string): string[] =>
  names.split(" ").flatMap((name) => ["-include", name]);
/** Visual Studio's <iostream> brings these with it, so students leave them out. */
const FORGOTTEN = included(
  "algorithm climits cmath cstdio cstdlib cstring ctime limits string",
);

/** No single version of a language accepts all that students write. */
const DIALECTS = {
  c: [
    ["-std=gnu17", "-fgnu89-inline"],
    // In C23, `bool` needs no header.
    ["-std=gnu2x", ...included("stdbool.h")],
  ],
  "c++": [
    ["-std=gnu++17", "-fpermissive"],
    // In C++14, `size`, `data` and `byte` are still free names.
    ["-std=gnu++14", "-fpermissive", ...FORGOTTEN],
    ["-std=gnu++2a", "-fpermissive", ...FORGOTTEN],
  ],
};

export async function cRecipe(request: RecipeRequest): Promise<Recipe> {
  const { program, tools, isWindows } = request;
  // Some editors build a file as C++ whatever its name is.
  const language =
    program.language === "c" && !codeOf(program.main).includes("<iostream>")
      ? "c"
      : "c++";
  const compiler = language === "c"
    ? await neededTool(tools, "gcc", "cc", "clang")
    : await neededTool(tools, "g++", "c++", "clang++");
  const sources = request.sources.filter(({ path }) =>
    isHeader(path) || ["c", "c++"].includes(languageOf(path)!)
  );
  const used = sources.filter(({ path }) => program.paths.includes(path));
  const ownNames = new Set(used.flatMap((file) => [
    ...namesDefinedIn(file, language),
    ...[
      ...codeOf(file).matchAll(
        /#\s*define\s+(\w+)|\btypedef\b[^;{]*\b(\w+)\s*;/g,
      ),
    ]
      .map(([, macro, type]) => macro ?? type),
  ]));
  const context = {
    sources,
    ownNames,
    language,
    code: used.map(codeOf).join("\n"),
  } as const;
  const files = Object.fromEntries(
    used.map((file) => [file.path, adaptedSource(file, context)]),
  );
  const code = used.map((file) => codeOf({ ...file, text: files[file.path] }))
    .join("\n");

  const definitions = definitionsFor(code, ownNames, language, isWindows);
  const flushesInput = code.includes("marker_drop_line");
  const switches = [
    ...flushesInput || code.includes("marker_getch")
      ? ["-DMARKER_READS_LINES"]
      : [],
    ...await tools.find("stdbuf") ? [] : ["-DMARKER_UNBUFFERS"],
  ];
  const needsLibrary = switches.length > 0 || definitions.includes("marker_");
  const ours = `./${OUR_FOLDER}`;
  files[`${ours}/definitions.h`] = definitions;
  if (needsLibrary) files[`${ours}/library.c`] = LIBRARY;
  for (const [name, text] of Object.entries(isWindows ? {} : WINDOWS_HEADERS)) {
    files[`${ours}/include/${name}`] = text;
  }
  const returnFlags: string[] = [];
  for (const flag of language === "c++" ? NO_RETURN_CHECK : []) {
    const trial = await tools.try([
      compiler,
      flag,
      "-fsyntax-only",
      "-x",
      "c++",
      "-",
    ]);
    if (trial?.code === 0) returnFlags.push(flag);
  }
  return {
    files,
    builds: DIALECTS[language].map((dialect) => [
      compiler,
      ...[...LENIENT, ...dialect, ...returnFlags, ...switches],
      ...["-idirafter", `${ours}/include`, "-include", `${ours}/definitions.h`],
      ...["-o", "{program}", "-x", language, "{sources}"],
      ...needsLibrary ? [`${ours}/library.c`] : [],
      "-lm",
    ]),
    run: ["{program}"],
    environments: flushesInput ? [{}, { [KEEPS_INPUT]: "1" }] : [{}],
  };
}
