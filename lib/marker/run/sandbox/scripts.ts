// The commands that we send to the shell in a sandbox. They use the shell's own
// functions wherever they can, because every other program takes time to start.

import type { ProgramRun, RunRequest } from "../program_run.ts";
import { MAX_MAP_BYTES, type ProgramStart } from "../workplace.ts";

/** Our own files, as they are named inside the sandbox. */
export const INSIDE = {
  /** The student's folder, or an archive of it after a build. */
  work: "/marker/work",
  /** The one file that is kept when the sandbox ends. */
  result: "/marker/result",
  notes: "/marker/notes",
};

/** The shell prints this on both outputs when it has finished a script. */
export const END_MARK = "<<end-of-script-7f3c9b1e>>";

/** After a build, the list of files begins with this. */
export const LIST_MARK = "<<files-7f3c9b1e>>";

const SIGNALS: Readonly<Record<number, string>> = {
  4: "SIGILL",
  5: "SIGTRAP",
  6: "SIGABRT",
  7: "SIGBUS",
  8: "SIGFPE",
  9: "SIGKILL",
  11: "SIGSEGV",
  15: "SIGTERM",
  25: "SIGXFSZ",
};
const BLOCK_BYTES = 512;
const MAX_LIST_BYTES = 1024 * 1024;

/** Writes a text so that the shell reads it as one word, and expands nothing. */
export const quoted = (text: string): string =>
  `'${text.replaceAll("'", `'\\''`)}'`;
const allQuoted = (words: readonly string[]): string =>
  words.map(quoted).join(" ");

/** The braces make the shell read all of the script before it starts on it. */
const script = (lines: string): string =>
  `{ signal=; left=
${lines}
printf '\\n[ended %s,%s,%s]%s' "$code" "$signal" "$left" '${END_MARK}' >&2
printf %s '${END_MARK}'; }\n`;

/** Reads what a script printed last, and takes it away from the errors. */
export function endingOf(
  errors: string,
): Pick<ProgramRun, "errors" | "code" | "signal"> & { isClean: boolean } {
  const found = /\n\[ended (\d+),(yes)?,(yes)?\]$/.exec(errors);
  // The sandbox itself was ended.
  if (!found) return { errors, code: 137, signal: "SIGKILL", isClean: false };
  const code = Number(found[1]), number = code - 128;
  return {
    errors: errors.slice(0, found.index),
    code,
    signal: found[2] && number > 0
      ? SIGNALS[number] ?? `signal ${number}`
      : undefined,
    isClean: !found[3],
  };
}

/** Copies the work into `folder`. The code is 127 if `program` is missing. */
export function setUpScript(
  folder: string,
  maxBytes: number,
  program: string,
  more = ":",
): string {
  return script(`ulimit -c 0; ulimit -f ${Math.ceil(maxBytes / BLOCK_BYTES)}
export TMPDIR=/tmp
mkdir -p ${quoted(folder)} && cd ${quoted(folder)} &&
  if [ -d ${INSIDE.work} ]; then cp -R ${INSIDE.work}/. .; else tar -xof ${INSIDE.work}; fi &&
  { command -v ${quoted(program)} >/dev/null || (exit 127); } && { ${more}; }
code=$?`);
}

/** Runs a build, and keeps the folder as an archive if the build works. */
export function buildScript(
  command: readonly string[],
  folder: string,
): string {
  return script(`(exec ${allQuoted(command)}) </dev/null &&
  tar -cf - -C ${quoted(folder)} . >${INSIDE.result} && {
  printf %s '${LIST_MARK}'; find ${
    quoted(folder)
  } | head -c ${MAX_LIST_BYTES}; }
code=$?`);
}

/**
 * Runs the program once, and reports whether it left a file or a process. A
 * generator's map is saved after one other character, so that an empty map is
 * not taken for a missing one.
 */
export function runScript(
  { command, cwd, mapPaths, env = {} }: ProgramStart,
  { map, oldMap, input }: RunRequest,
  hasServer: boolean,
): string {
  const { notes, result } = INSIDE;
  const eachMap = `for map in ${allQuoted(mapPaths)}; do`;
  const write = (text: string): string =>
    `${eachMap} printf %s ${quoted(text)} >"$map"; done`;
  const isNew = oldMap === undefined
    ? ""
    : ` && [ $(wc -c <"$map") != ${oldMap.length} ]`;
  // At a limit we close the shell's input. The map is then saved at once,
  // because the program may never end.
  const prepare = map === undefined
    ? `${oldMap === undefined ? `rm -f ${allQuoted(mapPaths)}` : write(oldMap)}
save() { ${eachMap} [ -f "$map" ]${isNew} || continue
  { printf +; head -c ${MAX_MAP_BYTES + 1} "$map"; } >${result}; break; done; }
exec 4<&0; { read -r _ <&4; save; kill -9 $$; } >/dev/null 2>&1 &`
    : write(map);
  const list = `set -- * .* ${hasServer ? "" : "/proc/[0-9]*"}`;
  const variables = Object.entries(env).map(([name, value]) =>
    `${name}=${value}`
  );
  // A shell gives the same code for a signal as for `return 139`, but only for a
  // signal does it print a message.
  return script(`cd ${quoted(cwd)}
${prepare}
${list}; before="$*"; echo >${notes}/start
{ printf %s ${quoted(input)} 2>/dev/null |
  (export ${allQuoted(variables)}; exec ${allQuoted(command)} 2>&3 3>&- 4<&-)
} 3>&2 2>${notes}/message
code=$?
[ -s ${notes}/message ] && signal=yes
${list}; [ "$*" = "$before" ] || left=yes
for file in *; do [ "$file" -nt ${notes}/start ] && left=yes; done
${map === undefined ? "{ kill -9 $!; wait $!; } 2>/dev/null; save" : ""}`);
}
