// Decides which of this machine's files a program in the sandbox can see.

import type { RunHost } from "../host.ts";

/** What we know of the teacher's account. */
export interface TeacherFolders {
  readonly home: string;
  /** The folders of PATH. */
  readonly searched: readonly string[];
  /** The folders that other variables, such as JAVA_HOME, name for a tool. */
  readonly libraries: readonly string[];
  /** The only environment variables that the sandbox gets. */
  readonly variables: ReadonlyMap<string, string>;
  /** These are never shown, even inside a folder that is. */
  readonly privatePaths: readonly string[];
}

const SYSTEM_FOLDERS =
  "/usr /bin /sbin /lib /lib32 /lib64 /libx32 /etc /opt /nix /gnu".split(" ");
/** Some tools keep their libraries here, in the home folder. */
const HOME_TOOL_FOLDERS = [
  ".cache/deno/remote",
  ".cache/deno/npm",
  ".local/lib",
  ".rustup/toolchains",
  ".rustup/settings.toml",
  ".tool-versions",
];
/** A folder with one of these in it is where a tool was installed. */
const INSTALLED_PARTS = ["lib", "lib64", "libexec", "pkg", "installs"];
const MAX_LINKS = 16;

const parentOf = (path: string): string => path.replace(/\/[^/]*$/, "") || "/";
const isWithin = (path: string, folder: string): boolean =>
  folder === "/" || `${path}/`.startsWith(`${folder}/`);
/** The path without its "." and ".." parts. Links stay as they are. */
const tidied = (path: string): string =>
  "/" + path.split("/").reduce<string[]>(
    (kept, part) =>
      part === ".."
        ? kept.slice(0, -1)
        : /^\.?$/.test(part)
        ? kept
        : [...kept, part],
    [],
  ).join("/");

/**
 * The arguments of bubblewrap that show the system, and the tools and files
 * that `words` name, all read-only. `scratch` gives the size of each folder
 * that starts empty and can be written.
 */
export function mountsFor(
  host: RunHost,
  teacher: TeacherFolders,
  words: readonly string[],
  scratch: ReadonlyMap<string, number>,
): string[] {
  const withReal = (path: string): string[] => {
    const real = host.realPath(path);
    return real ? [tidied(path), real] : [];
  };
  const hidden = [teacher.home, ...teacher.privatePaths].flatMap(withReal)
    .filter((path) => !SYSTEM_FOLDERS.some((system) => isWithin(system, path)));
  const shown = [
    ...SYSTEM_FOLDERS,
    ...toolPaths(host, teacher, words, [...hidden, ...scratch.keys()]),
  ].flatMap(withReal).filter((path) => path !== "/" && !hidden.includes(path));

  // A deeper path is mounted later, and so decides what is seen there.
  const mounts: string[] = [], done: string[] = [];
  const isShown = (path = ""): boolean =>
    shown.includes(path) && !scratch.has(path);
  for (
    const path of [...new Set([...shown, ...hidden, ...scratch.keys()])].sort()
  ) {
    const isSeenAlready = isShown(
      done.findLast((outer) => isWithin(path, outer)),
    );
    const link = SYSTEM_FOLDERS.includes(path) && host.linkTarget(path);
    if (scratch.has(path)) {
      mounts.push("--size", `${scratch.get(path)}`, "--tmpfs", path);
    } else if (isShown(path) === isSeenAlready) continue;
    else if (link) mounts.push("--symlink", link, path);
    else if (isShown(path)) mounts.push("--ro-bind", path, path);
    // The real path is hidden as well, and that covers a link to it.
    else if (host.realPath(path) !== path) continue;
    else if (host.describe(path)?.isFolder) {
      mounts.push("--size", "4096", "--tmpfs", path);
    } else mounts.push("--ro-bind", "/dev/null", path);
    done.push(path);
  }
  return mounts;
}

/** The files and folders that the tools need, outside the system's folders. */
function toolPaths(
  host: RunHost,
  { home, searched, libraries }: TeacherFolders,
  words: readonly string[],
  hidden: readonly string[],
): string[] {
  const isHarmless = (folder: string): boolean =>
    folder !== `${home}/.local` &&
    !hidden.some((path) => isWithin(path, folder));
  const isInstallation = (folder: string): boolean =>
    isHarmless(folder) &&
    INSTALLED_PARTS.some((part) => host.describe(`${folder}/${part}`));
  const aroundPrograms = (folder: string): string[] => {
    if (!/\/(s?bin|shims)$/.test(folder)) {
      return isInstallation(folder) ? [folder] : [];
    }
    const top = parentOf(folder);
    return isInstallation(top)
      ? [top]
      : [folder, `${top}/lib`, `${top}/libexec`];
  };
  const neededBy = (path: string, linksLeft = MAX_LINKS): string[] => {
    const found = host.describe(path);
    if (!found || linksLeft === 0) return [];
    const link = host.linkTarget(path);
    return [
      path,
      ...found.isExecutable ? aroundPrograms(parentOf(path)) : [],
      ...link
        ? neededBy(
          tidied(host.absolutePath(link, parentOf(path))),
          linksLeft - 1,
        )
        : [],
    ];
  };
  // A path may be a whole word, or a part of one as in -I/dir or --file=/path.
  const named = words.flatMap((word) => [word, ...word.split(/[\s:=,"';]+/)])
    .map((word) => word.replace(/^-\w(?=\/)/, ""))
    .flatMap((word) =>
      word.startsWith("/")
        ? tidied(word)
        : /^\w[\w.+-]*$/.test(word)
        ? searched.map((folder) => `${folder}/${word}`)
          .find((path) => host.describe(path)?.isExecutable) ?? []
        : []
    ).filter((path) => !/^\/(dev|proc|sys)(\/|$)/.test(path));
  return [
    // One tool may start another, as make starts the compiler.
    ...[...searched, ...libraries].filter(isHarmless),
    ...searched.flatMap(aroundPrograms),
    ...HOME_TOOL_FOLDERS.map((path) => `${home}/${path}`),
    ...[...new Set(named)].flatMap((path) => neededBy(path)),
  ];
}
