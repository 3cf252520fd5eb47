import {
  type InstalledTools,
  type ProgramStart,
  withFullPaths,
  type Workplace,
} from "../run/mod.ts";
import { folderOf, isSource, type SourceFile } from "./languages.ts";
import { isOwnMap, mapPathsFor, withoutMapFolders } from "./map_places.ts";
import { type Recipe, recipeFor } from "./recipes/mod.ts";
import { bytesOf, portableSource } from "./source_bytes.ts";
import type { ProgramSources } from "./sources.ts";
import type { CopyHost, SubmittedFile } from "./submission.ts";

/** The teacher's own commands, with `{source}` and the like in them. */
export interface BuildRecipe {
  readonly build?: readonly string[];
  readonly run?: readonly string[];
}

/** One program to build. */
export interface BuildRequest {
  readonly files: readonly SubmittedFile[];
  /** This is left out when the teacher's commands name no source file. */
  readonly program?: ProgramSources;
  readonly given: BuildRecipe;
  /** Where the copy of the work goes. */
  readonly folder: string;
}

/** The compiler refused the student's work. */
export class BuildFailure extends Error {}

const BUILD_LIMITS = {
  silentMs: 60_000,
  totalMs: 120_000,
  bytes: 2 * 1024 * 1024,
};

/** Whether the marker has to find the program's file among the others. */
export function needsSources({ build = [], run = [] }: BuildRecipe): boolean {
  const words = [...build, ...run];
  return words.length === 0 || words.some((word) => /\{sources?\}/.test(word));
}

/**
 * Copies the work into its folder and builds it. The result is the way to start
 * the program, or several ways if students' own systems differ.
 */
export async function build(
  host: CopyHost,
  tools: InstalledTools,
  workplace: Workplace,
  request: BuildRequest,
): Promise<ProgramStart[]> {
  const { files, program, given, folder } = request;
  const sources = await copyWork(host, files, folder);
  const recipe: Recipe = given.build || given.run
    ? { builds: given.build && [given.build], run: given.run ?? ["{program}"] }
    : await recipeFor({
      program: program!,
      sources,
      folder,
      tools,
      isWindows: host.IS_WINDOWS,
    });
  for (const [path, text] of Object.entries(recipe.files ?? {})) {
    host.removeTree(`${folder}/${path}`);
    host.writeFile(`${folder}/${path}`, bytesOf(text));
  }
  // The teacher's commands start at the top of the work. Only they may name
  // files, either in the work or from where the teacher stands.
  const isGiven = Boolean(given.build || given.run);
  const cwd = isGiven
    ? folder
    : `${folder}/${folderOf(program!.main.path)}`.slice(0, -1);
  const filled = (words: readonly string[]): string[] =>
    withFullPaths(
      {
        absolutePath: host.absolutePath,
        describe: (path) => workplace.describe(path),
      },
      filledIn(words, request, cwd),
      isGiven ? [folder, host.absolutePath(".")] : [],
    );

  let failure: string | undefined;
  for (const command of recipe.builds ?? []) {
    const { code, limit, errors, output } = await workplace.build(
      filled(command),
      BUILD_LIMITS,
    );
    failure = code === 0 && !limit ? undefined : failure ?? (errors || output);
    if (failure === undefined || limit) break;
  }
  if (failure !== undefined) {
    throw new BuildFailure(failure.replaceAll(`${folder}/`, ""));
  }

  const command = filled(recipe.run);
  const mapPaths = mapPathsFor(files, folder, cwd, host.IS_WINDOWS);
  return (recipe.environments ?? [{}]).map((env) => ({
    command,
    cwd,
    mapPaths,
    env,
  }));
}

/** Copies the files, and gives the source files as they were written there. */
async function copyWork(
  host: CopyHost,
  files: readonly SubmittedFile[],
  folder: string,
): Promise<SourceFile[]> {
  const sources: SourceFile[] = [];
  // The folder must exist, even if nothing is copied into it.
  host.writeFile(`${folder}/.copy`, new Uint8Array());
  for (const { origin, path, text, isExecutable } of files) {
    if (isOwnMap(path)) continue;
    const copy = `${folder}/${path}`;
    // A script that starts by itself must keep its permissions.
    const isChanged = isSource(path) &&
      !(isExecutable && text.startsWith("#!"));
    if (!isChanged) host.copyFile(origin, copy);
    if (!isSource(path)) continue;
    const portable = withoutMapFolders(
      portableSource(path, await host.readInput(origin)),
    );
    sources.push({ path, text: portable, isExecutable });
    if (isChanged) host.writeFile(copy, bytesOf(portable));
  }
  return sources;
}

function filledIn(
  words: readonly string[],
  { program, folder }: BuildRequest,
  cwd: string,
): string[] {
  const values: Record<string, string> = {
    source: `${folder}/${program?.main.path}`,
    program: `${cwd}/marked-program.exe`,
    folder,
  };
  return words.flatMap((word) =>
    word === "{sources}"
      ? [program!.main, ...program!.others].map(({ path }) =>
        `${folder}/${path}`
      )
      : word.replace(/\{(source|program|folder)\}/g, (_, name) => values[name])
  );
}
