// Works out what the operands of `mark` name: a command, or work in files.

import { isProgramFile, isZip } from "../../marker/mod.ts";
import * as platform from "../../platform/mod.ts";
import { UsageError } from "../flags.ts";

/** Files or folders that are all in one folder. */
export interface NamedWork {
  readonly paths: readonly string[];
  readonly parent: string;
  readonly entries: readonly platform.Listed[];
  /** A grade sheet that was named, or dropped, together with the work. */
  readonly sheetPath?: string;
}

/**
 * Gives undefined if the operands are a command. Files that are dropped on
 * mark.exe arrive as operands in any order, with no flag to say which is which.
 * With `hasRecipe`, a file in any language is work.
 */
export function workNamedBy(
  operands: readonly string[],
  hasRecipe: boolean,
): NamedWork | undefined {
  if (!operands.every((path) => platform.describe(path))) return undefined;
  const sheets = operands.filter((path) => /\.csv$/i.test(path));
  const paths = operands.filter((path) => !sheets.includes(path));
  const entries = paths.map((path) => platform.describe(path)!);
  const isWork = ({ name, isFolder }: platform.Listed): boolean =>
    hasRecipe || isFolder || isZip(name) || isProgramFile(name);
  if (!entries.some(isWork)) return undefined;
  if (operands.length > 1 && startsCommand(operands[0])) return undefined;
  const parents = paths.map((path, index) =>
    path.slice(0, path.lastIndexOf(entries[index].name)) || "."
  );
  if (parents.some((parent) => !platform.isSamePlace(parent, parents[0]))) {
    throw new UsageError(
      "these files are in different folders",
      "Put them into one folder, and name that folder.",
    );
  }
  if (sheets.length > 1) throw new UsageError("name only one grade sheet");
  return { paths, parent: parents[0], entries, sheetPath: sheets[0] };
}

/** Whether a file that is followed by others is a program with its arguments. */
function startsCommand(path: string): boolean {
  const launch = platform.currentLaunch();
  if (platform.mayOwnWindow(launch)) return false;
  // On a memory stick or a shared drive, every file may be executable.
  const isRunnable = platform.describe(path)!.isExecutable &&
    !/\.(zip|csv|c|cpp|h|java)$/i.test(path);
  return launch.args.includes("--") || isRunnable || /\.exe$/i.test(path);
}
