import { MAP_NAME } from "../run/mod.ts";
import { folderOf, nameOf, type SourceFile } from "./languages.ts";

/** Whether a file is the student's own map, which a run must never read. */
export const isOwnMap = (path: string): boolean =>
  nameOf(path).toLowerCase() === MAP_NAME;

/** A string that names the map by its full path on the student's computer. */
const FULL_PATH =
  /(?<=["'])(?:[a-z]:|\/Users|\/home)[\\/](?:[^"'\n]*[\\/])?(?=map\.txt["'])/gi;
/** A slash at the start stays, because the string may follow a folder's path. */
const OTHER_FOLDER = /(?<=["'][\\/]{0,2})(?:[\w.-]+[\\/]+)+(?=map\.txt["'])/gi;

/**
 * Makes a program look for its map in the folder where it runs. An editor may
 * start programs in another folder, so students write `src/map.txt` or a full path.
 */
export const withoutMapFolders = (source: string): string =>
  source.replace(FULL_PATH, "").replace(OTHER_FOLDER, "");

/** The name in any letter case, perhaps after `.\` or after a folder and `\`. */
const MENTION = /(\.?\\+)?(map\.txt)/gi;

/**
 * The paths at which a program may look for its map: in the folder where it
 * runs, and beside each source file that names the map.
 *
 * Windows takes `Map.txt` and `.\map.txt` for `map.txt`. On Linux they are other
 * names, so each name that the source uses becomes a file of its own.
 */
export function mapPathsFor(
  files: readonly SourceFile[],
  folder: string,
  cwd: string,
  isWindows: boolean,
): string[] {
  const paths = new Set([`${cwd}/${MAP_NAME}`]);
  for (const { path, text } of files) {
    const beside = `${folder}/${folderOf(path)}`.slice(0, -1);
    for (const [, before = "", name] of text.matchAll(MENTION)) {
      for (const place of [cwd, beside]) {
        paths.add(`${place}/${isWindows ? MAP_NAME : name}`);
        if (isWindows || !before) continue;
        // The source may write one backslash as two.
        for (const slash of ["\\", before.replace(".", "")]) {
          paths.add(
            before[0] === "."
              ? `${place}/.${slash}${name}`
              : place + slash + name,
          );
        }
      }
    }
  }
  return [...paths];
}
