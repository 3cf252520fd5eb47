import { isProgramFile } from "./sources.ts";

/** A file or a folder, directly inside a download. */
export interface Entry {
  readonly name: string;
  readonly isFolder: boolean;
  readonly isExecutable?: boolean;
}

/** What one student handed in. */
export interface Submission {
  readonly name: string;
  readonly id?: string;
  /** Its entries, each with the name that the student gave it. */
  readonly parts: readonly { entry: Entry; original: string }[];
}

const NAMINGS = [
  // Moodle
  /^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<file>.*))?$/s,
  // Canvas, anonymous and not. It numbers a file that is handed in again.
  /^(?:LATE_)?(?<name>anon_[^_]+)_(?:LATE_)?\d+_(?<file>.+?)(?:-\d+)?(?<type>\.\w+)?$/s,
  /^(?<name>[^_]*)_(?:LATE_|late_)?(?<id>\d+)_\d+_(?<file>.+?)(?:-\d+)?(?<type>\.\w+)?$/s,
];

/** What an archiver or a file manager leaves behind. */
export function isLitter(name: string): boolean {
  return /^(\.|(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$)/i.test(name);
}

/** The students in a download, by name, and the files that are nobody's work. */
export function sortDownload(
  entries: readonly Entry[],
): { submissions: Submission[]; skipped: string[] } {
  const students = new Map<string, Submission>();
  const skipped: string[] = [];
  for (const entry of entries.filter(({ name }) => !isLitter(name))) {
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

/** A file name for each student that is safe on any system, and is theirs alone. */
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
