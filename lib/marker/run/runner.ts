import { decodeText, encodeText } from "../../text/mod.ts";
import type { InstalledTools, RunHost } from "./host.ts";
import type { Runner } from "./program_run.ts";

const MAP = "map.txt";

const MAX_MAP_BYTES = 64 * 1024;

/** Runs a command for the marker, each time in a folder of its own. */
export function runnerFor(
  host: RunHost,
  tools: InstalledTools,
  command: readonly string[],
): Runner {
  let hasStarted = false;
  return (request) =>
    host.inFreshFolder(async (cwd) => {
      const path = `${cwd}/${MAP}`;
      if (request.map !== undefined) {
        host.writeFile(path, encodeText(request.map));
      }
      const hasStdbuf = request.isUnbuffered && await tools.find("stdbuf");
      // To make a process group, Deno forks its whole heap, which takes longer
      // than a C program runs, so `setsid` makes the group instead. The first
      // run is started directly, because only then do we learn why a program
      // cannot start.
      const leadsGroup = hasStarted && !host.IS_WINDOWS &&
        Boolean(await tools.find("setsid"));
      const finished = await host.runToEnd(
        [
          ...leadsGroup ? ["setsid"] : [],
          ...hasStdbuf ? ["stdbuf", "-o0"] : [],
          ...command,
        ],
        request.input,
        request,
        {
          cwd,
          leadsGroup,
          env: {
            // Without this, Python on Windows cannot print box characters to a
            // pipe.
            PYTHONIOENCODING: "utf-8",
            // Without this, a program built with a sanitizer refuses to start
            // under stdbuf.
            ...hasStdbuf && { ASAN_OPTIONS: "verify_asan_link_order=0" },
            ...request.isUnbuffered && { PYTHONUNBUFFERED: "1" },
          },
        },
      );
      hasStarted = true;
      const left = request.map === undefined ? host.lookAt(path) : undefined;
      if (!left?.isFile) {
        return finished;
      }
      const map = left.size > MAX_MAP_BYTES
        ? "(far too large)"
        : decodeText(await host.readInput(path));
      return { ...finished, map };
    });
}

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
    if (!path || path.replace(/^\.[\\/]/, "") === MAP) return word;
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
