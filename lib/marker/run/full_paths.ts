import type { RunHost } from "./host.ts";
import { MAP_NAME } from "./workplace.ts";

/**
 * Makes a command work from any folder: a word that names something in one of
 * `folders` becomes its full path. `map.txt` is left alone, because it must
 * mean the map in the folder of the run.
 */
export function withFullPaths(
  host: Pick<RunHost, "absolutePath" | "describe">,
  command: readonly string[],
  folders: readonly string[] = [host.absolutePath(".")],
): string[] {
  return command.map((word, index) => {
    const [, flag = "", path] = /^(--?[\w-]+=)?(.*)$/s.exec(word)!;
    if (!path || path.replace(/^\.[\\/]/, "") === MAP_NAME) return word;
    for (const folder of folders) {
      const full = host.absolutePath(path, folder);
      const found = host.describe(full);
      if (!found) continue;
      // A plain word is more likely a subcommand than a folder, and the dot in
      // "--allow-write=." must mean the folder of the run.
      const isPath = found.isFolder
        ? index > 0 && !flag && /[\\/.]/.test(path)
        : index === 0 || found.isExecutable || /[\\/.]/.test(path);
      if (isPath) return flag + full;
    }
    return word;
  });
}
