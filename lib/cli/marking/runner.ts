import type { Runner } from "../../marker/mod.ts";
import {
  absolutePath,
  CannotStart,
  describe,
  inFreshFolder,
  IS_WINDOWS,
  lookAt,
  readInput,
  runToEnd,
  writeFile,
} from "../../platform/mod.ts";
import { decodeText, encodeText } from "../../text/mod.ts";

const MAP = "map.txt";

const MAX_MAP_BYTES = 64 * 1024;
const TOOL_LIMITS = { silentMs: 30_000, totalMs: 30_000, bytes: 64 * 1024 };

const tools = new Map<string, Promise<boolean>>();

/** The first of these programs that is installed. */
export async function findTool(
  ...names: string[]
): Promise<string | undefined> {
  for (const name of names) {
    if (!tools.has(name)) tools.set(name, answers(name));
    if (await tools.get(name)) return name;
  }
}

async function answers(tool: string): Promise<boolean> {
  const args = tool === "stdbuf" ? ["-o0", "true"] : ["--version"];
  try {
    return (await runToEnd([tool, ...args], "", TOOL_LIMITS)).code === 0;
  } catch (error) {
    if (error instanceof CannotStart) return false;
    throw error;
  }
}

/** Runs a command for the marker, each time in a folder of its own. */
export function runnerFor(command: readonly string[]): Runner {
  let hasStarted = false;
  return (trial) =>
    inFreshFolder(async (cwd) => {
      const path = `${cwd}/${MAP}`;
      if (trial.map !== undefined) writeFile(path, encodeText(trial.map));
      const hasStdbuf = trial.isUnbuffered && await findTool("stdbuf");
      // To make a process group, Deno forks its whole heap, which takes longer
      // than a C program runs. Only a direct start tells why one cannot start.
      const leadsGroup = hasStarted && !IS_WINDOWS &&
        Boolean(await findTool("setsid"));
      const finished = await runToEnd(
        [
          ...leadsGroup ? ["setsid"] : [],
          ...hasStdbuf ? ["stdbuf", "-o0"] : [],
          ...command,
        ],
        trial.input,
        trial,
        {
          cwd,
          leadsGroup,
          env: {
            // Or Python on Windows cannot print a frame to a pipe.
            PYTHONIOENCODING: "utf-8",
            // Or a sanitizer refuses to start behind stdbuf's library.
            ...hasStdbuf && { ASAN_OPTIONS: "verify_asan_link_order=0" },
            ...trial.isUnbuffered && { PYTHONUNBUFFERED: "1" },
          },
        },
      );
      hasStarted = true;
      const left = trial.map === undefined ? lookAt(path) : undefined;
      if (!left?.isFile) return finished;
      const map = left.size > MAX_MAP_BYTES
        ? "(far too large)"
        : decodeText(await readInput(path));
      return { ...finished, map };
    });
}

/**
 * A command whose paths hold in any folder: a word that names something in one
 * of `folders` becomes its full path. The map is the one in the fresh folder.
 */
export function anchored(
  command: readonly string[],
  folders: readonly string[] = [absolutePath(".")],
): string[] {
  return command.map((word, index) => {
    const [, flag = "", path] = /^(--?[\w-]+=)?(.*)$/s.exec(word)!;
    if (!path || path.replace(/^\.[\\/]/, "") === MAP) return word;
    for (const folder of folders) {
      const full = absolutePath(path, folder);
      const found = describe(full);
      if (!found) continue;
      // A bare word is rather a subcommand, and "--allow-write=." the fresh folder.
      const isPath = found.isFolder
        ? index > 0 && !flag && /[\\/.]/.test(path)
        : index === 0 || found.isExecutable || /[\\/.]/.test(path);
      if (isPath) return flag + full;
    }
    return word;
  });
}
