import { InputError } from "../../board/mod.ts";
import { decodeText, encodeText } from "../../text/mod.ts";
import type { Submission } from "../build/mod.ts";
import type { StudentGrade } from "../rubric.ts";
import type { FolderEntry, RunHost } from "../run/mod.ts";
import { sortDownload, type SortedDownload } from "./downloads.ts";

/**
 * What marking a class needs from `platform/`, under the names that it has
 * there.
 */
export interface ClassHost
  extends Pick<RunHost, "lookAt" | "readInput" | "writeFile"> {
  listFolder(folder: string, followsLinks: boolean): FolderEntry[];
  isSamePlace(one: string, other: string): boolean;
  processorCount(): number;
}

/**
 * Finds the students in a download. `out` is left out, since the marks may be
 * inside it.
 */
export function readDownload(
  host: ClassHost,
  folder: string,
  out: string,
): SortedDownload {
  const download = sortDownload(
    host.listFolder(folder, true).filter(({ name }) =>
      !host.isSamePlace(`${folder}/${name}`, out)
    ),
  );
  if (download.submissions.length > 0) return download;
  throw new InputError(
    `${folder}: no submission is in this folder`,
    "Unpack the download first: each student is a source file or a folder.",
  );
}

/**
 * Marks several students at a time, and gives the grades in the order of
 * `submissions`.
 */
export async function markAll(
  host: ClassHost,
  submissions: readonly Submission[],
  markOne: (submission: Submission) => Promise<StudentGrade>,
): Promise<StudentGrade[]> {
  // Much of the time is spent waiting for a start or a hang, so a processor has
  // room for two students.
  const atOnce = 2 * host.processorCount();
  const grades: StudentGrade[] = [];
  const queue = submissions.entries();
  await Promise.all(Array.from({ length: atOnce }, async () => {
    for (const [index, submission] of queue) {
      grades[index] = await markOne(submission);
    }
  }));
  return grades;
}

/**
 * Copies the sheet at `path` if it differs from `text`, and gives the copy's
 * path. A teacher types grades into that sheet, and a second run must not lose
 * them.
 */
export async function keepEditedSheet(
  host: ClassHost,
  path: string,
  text: string,
): Promise<string | undefined> {
  if (!host.lookAt(path)?.isFile) return;
  const old = await host.readInput(path);
  if (decodeText(old) === decodeText(encodeText(text))) return;
  const copy = (number: number): string =>
    path.replace(/(\.csv)?$/, `-old-${number}$1`);
  let number = 1;
  while (host.lookAt(copy(number))) number++;
  host.writeFile(copy(number), old);
  return copy(number);
}
