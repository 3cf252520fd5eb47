import { isProgramFile, isSystemFile, type Submission } from "../build/mod.ts";
import type { FolderEntry } from "../run/mod.ts";
import { CANVAS } from "./canvas.ts";
import type { CourseSystem } from "./course_system.ts";
import { MOODLE } from "./moodle.ts";

/** A name in a download is tried against these systems in order. */
export const COURSE_SYSTEMS: readonly CourseSystem[] = [MOODLE, CANVAS];

const NAMINGS = COURSE_SYSTEMS.flatMap(({ fileNames }) => fileNames);

export interface SortedDownload {
  readonly submissions: Submission[];
  /** The names of the files that belong to no student. */
  readonly skipped: string[];
}

/**
 * Groups a download's files by student, sorted by name, and lists the files
 * that belong to nobody.
 */
export function sortDownload(
  entries: readonly FolderEntry[],
): SortedDownload {
  const students = new Map<string, Submission>();
  const skipped: string[] = [];
  for (const entry of entries.filter(({ name }) => !isSystemFile(name))) {
    const named = NAMINGS.map((form) => form.exec(entry.name)?.groups).find(
      Boolean,
    );
    const isWork = named || entry.isFolder ||
      /\.(zip|rar|7z|h)$/i.test(entry.name) ||
      isProgramFile(entry.name, entry.isExecutable);
    if (!isWork) {
      skipped.push(entry.name);
      continue;
    }
    const stem = entry.isFolder ? entry.name : entry.name.replace(/\.\w+$/, "");
    const { name, id } = named ?? { name: stem, id: undefined };
    const original = named?.file ? named.file + (named.type ?? "") : entry.name;
    const key = id ? `/${id}` : name;
    const parts = [...students.get(key)?.parts ?? [], { entry, original }];
    students.set(key, { name: name || id!, id, parts });
  }
  const submissions = [...students.values()]
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  return { submissions, skipped };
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
