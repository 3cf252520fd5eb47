import { isProgramFile, isSystemFile, type Submission } from "../build/mod.ts";
import type { FolderEntry } from "../run/mod.ts";
import { BLACKBOARD } from "./blackboard.ts";
import { CANVAS } from "./canvas.ts";
import type { CourseSystem, DownloadName } from "./course_system.ts";
import { MOODLE } from "./moodle.ts";

/** Canvas comes last, because the others' names can fit its loose form too. */
const COURSE_SYSTEMS: readonly CourseSystem[] = [MOODLE, BLACKBOARD, CANVAS];

/** A student or a group in a download, with all that they handed in. */
export interface Student
  extends Submission, Pick<DownloadName, "feedbackFolder"> {
  /** The system that named the files. */
  readonly system?: CourseSystem;
  /** What the teacher should know about this work, in whole sentences. */
  readonly notes: readonly string[];
}

export interface SortedDownload {
  readonly students: Student[];
  /** The names of the files that belong to no student. */
  readonly skipped: string[];
}

interface NamedEntry extends DownloadName {
  readonly entry: FolderEntry;
  readonly system?: CourseSystem;
}

/**
 * Groups a download's files by student, sorted by name, and lists the files
 * that belong to nobody. Where a name can be read in two ways, we prefer the
 * reading for which `isKnown` is true.
 */
export function sortDownload(
  entries: readonly FolderEntry[],
  isKnown: (name: DownloadName) => boolean = () => false,
): SortedDownload {
  const all = entries.map(({ name }) => name);
  const work: NamedEntry[] = [];
  const skipped: string[] = [];
  for (const entry of entries) {
    const readings = COURSE_SYSTEMS.flatMap((system) =>
      system.readName(entry.name, all).map((name) => ({ ...name, system }))
    );
    const named = readings.find(isKnown) ?? readings[0];
    // A Mac adds a hidden twin to each file, with "._" before the same name.
    if (named && !entry.name.startsWith("._")) work.push({ ...named, entry });
    else if (isSystemFile(entry.name)) continue;
    else if (entry.isFolder) work.push({ name: entry.name, entry });
    else if (mayHoldProgram(entry)) {
      work.push({ name: withoutExtension(entry.name), entry });
    } else skipped.push(entry.name);
  }
  const byStudent = Map.groupBy(
    work,
    // Two names that are not UTF-8 can look the same, and yet be different.
    ({ system, id, name }, index) =>
      !id && name.includes("\ufffd") ? index : `${system?.name}/${id}/${name}`,
  );
  const students = [...byStudent.values()].map(studentOf)
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  return { students, skipped };
}

export const withoutExtension = (name: string): string =>
  name.replace(/(?<=.)\.\w+$/, "");

export const mayHoldProgram = ({ name, isExecutable }: FolderEntry): boolean =>
  /\.(zip|rar|7z|t?gz|tar|h)$/i.test(name) || isProgramFile(name, isExecutable);

function studentOf(entries: readonly NamedEntry[]): Student {
  const [{ name, id, system, feedbackFolder }] = entries;
  const attempts = [...new Set(entries.map(({ attempt }) => attempt))].sort();
  const parts = entries
    .filter(({ attempt, isReceipt }) =>
      attempt === attempts.at(-1) && !isReceipt
    )
    .map(({ entry, file }) => ({ entry, original: file || entry.name }));
  const notes = [
    ...entries.some(({ isLate }) => isLate) ? ["The work was late."] : [],
    ...attempts.length > 1
      ? [`There are ${attempts.length} attempts, and the last one was marked.`]
      : [],
  ];
  return { name: name || id!, id, system, feedbackFolder, parts, notes };
}

/** Gives each student a different file name that is safe on any system. */
export function fileNamesFor(
  students: readonly Pick<Submission, "name" | "id">[],
): string[] {
  const taken = new Set<string>();
  return students.map(({ name, id }) => {
    const stem = [[...name.normalize()].slice(0, 50).join(""), id].join(" ")
      .replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-").replace(/^-|-$/g, "")
      .replace(/^(con|prn|aux|nul|com\d|lpt\d|)$/i, "student-$1");
    let file = stem;
    for (let n = 2; taken.has(file.toLowerCase()); n++) file = `${stem}-${n}`;
    taken.add(file.toLowerCase());
    return file;
  });
}
