import {
  type InstalledTools,
  type RunHost,
  withFullPaths,
} from "../run/mod.ts";
import { type BuildRecipe, recipeFor } from "./recipes.ts";
import type { ProgramSources } from "./sources.ts";

/** The compiler refused the student's work. */
export class BuildFailure extends Error {}

const BUILD_LIMITS = { silentMs: 60_000, totalMs: 120_000, bytes: 256 * 1024 };

/**
 * Builds the copy of a submission in `folder`, and gives the command that runs
 * it. `sources` is asked only where the teacher's recipe leaves something open.
 */
export async function build(
  host: RunHost,
  tools: InstalledTools,
  folder: string,
  sources: () => ProgramSources,
  given: BuildRecipe,
): Promise<string[]> {
  const recipe = given.build || given.run
    ? {
      run: ["{program}"],
      ...given.run && { run: given.run },
      build: given.build,
    }
    : await recipeFor(host, tools, sources(), folder);
  const program = `${folder}/marked-program.exe`;
  // "./" keeps a file called "-o.c" from being read as a flag.
  const filled = (words: readonly string[]): string[] =>
    withFullPaths(
      host,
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
      [folder, host.absolutePath(".")],
    );
  if (recipe.build) {
    const made = await host.runToEnd(filled(recipe.build), "", BUILD_LIMITS, {
      cwd: folder,
    });
    if (made.code !== 0 || made.limit) {
      const said = made.errors || made.output;
      throw new BuildFailure(said.replaceAll(`${folder}/`, ""));
    }
  }
  return filled(recipe.run!);
}
