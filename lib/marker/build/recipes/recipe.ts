import { InputError } from "../../../board/mod.ts";
import { listOf } from "../../../text/mod.ts";
import type { InstalledTools } from "../../run/mod.ts";
import type { SourceFile } from "../languages.ts";
import type { ProgramSources } from "../sources.ts";

/** The folder for our own files, inside the copy of the student's work. */
export const OUR_FOLDER = ".marker";

/** What a recipe is made for. */
export interface RecipeRequest {
  readonly program: ProgramSources;
  /** Every source file and header. Each text has a character for each byte. */
  readonly sources: readonly SourceFile[];
  /** The full path of the copy. */
  readonly folder: string;
  readonly tools: InstalledTools;
  readonly isWindows: boolean;
}

/** How to build and run one program. Its commands may hold `{source}` and the like. */
export interface Recipe {
  /** These are tried in order, until one works. */
  readonly builds?: readonly (readonly string[])[];
  readonly run: readonly string[];
  /** The files to add or replace, by path, with a character for each byte. */
  readonly files?: Readonly<Record<string, string>>;
  /**
   * What to add to the environment. Where students' own systems differ, there
   * is one entry for each of them.
   */
  readonly environments?: readonly Readonly<Record<string, string>>[];
}

/** The first of these tools that is installed. */
export async function neededTool(
  tools: InstalledTools,
  ...names: string[]
): Promise<string> {
  const found = await tools.find(...names);
  if (found) return found;
  const missing = listOf(names, "or");
  throw new InputError(
    `no program named ${missing} is on the PATH: install one, or use --build and --run`,
  );
}
