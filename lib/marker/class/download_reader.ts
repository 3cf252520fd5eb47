// Opens a download, whether it is a folder or a zip, and puts each student's
// work where the marker can read it.

import { InputError } from "../../board/mod.ts";
import {
  isSkippedFolder,
  isSystemFile,
  type Submission,
} from "../build/mod.ts";
import type { FolderEntry } from "../run/mod.ts";
import type { ZipLoader } from "../zip/mod.ts";
import type { DownloadName } from "./course_system.ts";
import {
  mayHoldProgram,
  sortDownload,
  type SortedDownload,
} from "./downloads.ts";
import type { ClassHost } from "./host.ts";
import {
  filesInZip,
  isZip,
  leadsOut,
  type PackedFile,
  unpackInto,
} from "./unpacking.ts";

/** Work that is ready to be marked: its parts are in `folder`. */
export interface ReadyWork {
  readonly folder: string;
  readonly submission: Submission;
}

export interface Download extends SortedDownload {
  /**
   * Gets one student's work ready, and may use the empty folder `scratch` for
   * that. It throws an `InputError` if this work cannot be read.
   */
  prepare(student: Submission, scratch: string): Promise<ReadyWork>;
}

const PIECE_BYTES = 1024 * 1024;

export class DownloadReader {
  /** `isKnown` chooses between two readings of a name; see `sortDownload`. */
  constructor(
    private readonly host: ClassHost,
    private readonly loadZip: ZipLoader,
    private readonly isKnown?: (name: DownloadName) => boolean,
  ) {}

  /** `out` is left out, since the marks may be inside the download. */
  openFolder(folder: string, out: string): Download {
    const { host } = this;
    const entries = [
      ...host.listFolder(folder, true),
      ...host.listUnopenable(folder, true),
    ].filter(({ name }) => !host.isSamePlace(`${folder}/${name}`, out));
    return this.openEntries(folder, entries);
  }

  /** A download that consists of these entries of `folder`. */
  openEntries(folder: string, entries: readonly FolderEntry[]): Download {
    return {
      ...sortDownload(entries, this.isKnown),
      prepare: (submission, scratch) => {
        const filesOf = (entry: FolderEntry): PackedFile[] =>
          this.#filesOnDisk(folder, entry, entry.name);
        const files = filesByPart(submission, filesOf);
        return files.some(({ path }) => isZip(path))
          ? this.#unpack(submission, files, scratch)
          : Promise.resolve({ folder, submission });
      },
    };
  }

  async openZip(path: string): Promise<Download> {
    const zip = {
      size: this.host.lookAt(path)?.size ?? 0,
      read: (start: number, length: number): Uint8Array =>
        this.host.readPart(path, start, length),
    };
    const files = filesInZip(zip, path, this.loadZip);
    // Without the library no student can be marked, so that is said only once.
    await this.loadZip();
    return this.#sortFiles(files);
  }

  #sortFiles(files: readonly PackedFile[]): Download {
    const topOf = ({ path }: PackedFile): string =>
      /^.[^/]*/s.exec(path)?.[0] ?? "";
    const strays = files.filter((file) => leadsOut(topOf(file)));
    const byTop = Map.groupBy(files, topOf);
    for (const stray of strays) byTop.delete(topOf(stray));
    const { students, skipped } = sortDownload(
      [...byTop].map(([name, [first]]) => ({
        name,
        isFolder: first.path !== name,
        isExecutable: first.path === name && first.isExecutable,
      })),
      this.isKnown,
    );
    skipped.push(...strays.map(({ path }) => path));
    const filesOf = ({ name }: FolderEntry): PackedFile[] => byTop.get(name)!;
    const [only] = students;
    // Zipping a folder puts that folder around the students' own.
    const isWrapped = students.length === 1 && !only.system &&
      only.parts.every(({ entry }) => entry.isFolder);
    if (isWrapped) {
      const inner = this.#sortFiles(filesByPart(only, filesOf));
      return { ...inner, skipped: [...skipped, ...inner.skipped] };
    }
    return {
      students,
      skipped,
      prepare: (submission, scratch) =>
        this.#unpack(submission, filesByPart(submission, filesOf), scratch),
    };
  }

  async #unpack(
    { name, id }: Submission,
    files: readonly PackedFile[],
    scratch: string,
  ): Promise<ReadyWork> {
    await unpackInto(this.host, this.loadZip, files, `${scratch}/work`);
    const entry = this.host.describe(`${scratch}/work`);
    const parts = entry ? [{ entry, original: entry.name }] : [];
    return { folder: scratch, submission: { name, id, parts } };
  }

  /** The files in `entry`, which is at `path` from `root`. */
  #filesOnDisk(root: string, entry: FolderEntry, path: string): PackedFile[] {
    const { host } = this;
    const full = `${root}/${path}`;
    if (!host.lookAt(full)) {
      if (!entry.isFolder && !mayHoldProgram(entry)) return [];
      throw new InputError(
        path.includes("\ufffd")
          ? `the name "${path}" is not UTF-8, so it must be renamed first`
          : `"${path}" cannot be opened`,
      );
    }
    if (entry.isFolder) {
      return [...host.listFolder(full), ...host.listUnopenable(full)]
        .filter(({ name, isFolder }) =>
          !isSystemFile(name) && !(isFolder && isSkippedFolder(name))
        )
        .flatMap((inner) =>
          this.#filesOnDisk(root, inner, `${path}/${inner.name}`)
        );
    }
    const read = (take: (piece: Uint8Array) => void): void => {
      const { size } = host.lookAt(full)!;
      for (let at = 0; at < size; at += PIECE_BYTES) {
        take(host.readPart(full, at, Math.min(PIECE_BYTES, size - at)));
      }
    };
    return [{ path, isExecutable: entry.isExecutable, read }];
  }
}

/**
 * A student's files, under the paths that the student gave them. `filesOf`
 * gives paths that start with the entry's name in the download.
 */
function filesByPart(
  { parts }: Submission,
  filesOf: (entry: FolderEntry) => PackedFile[],
): PackedFile[] {
  return parts.flatMap(({ entry, original }, index) => {
    // A second file of the same name keeps the name that it has in the download.
    const isFirst = parts.findIndex((p) => p.original === original) === index;
    return filesOf(entry).map((file) => ({
      ...file,
      path: file.path.slice(entry.name.length + 1) ||
        (isFirst ? original : entry.name),
    }));
  });
}

/** The names that a student gives to files, and a teacher never to students. */
const PROGRAM_NAME =
  /^(game|main|mine\W?sweeper|map[\W_]?gen(erator)?|gen(erator)?|src|source)$/i;

/** Whether the "students" of a download are really one student's files. */
export function isOneStudent({ students }: SortedDownload): boolean {
  return !students.some(({ system }) => system) &&
    (students.length <= 1 ||
      students.some(({ name }) => PROGRAM_NAME.test(name)));
}
