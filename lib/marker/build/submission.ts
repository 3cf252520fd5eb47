import { InputError } from "../../board/mod.ts";
import { decodeText } from "../../text/mod.ts";
import type { FolderEntry, RunHost } from "../run/mod.ts";
import type { SourceFile } from "./sources.ts";

/** What one student handed in. */
export interface Submission {
  readonly name: string;
  readonly id?: string;
  /** Its entries, each with the name that the student gave it. */
  readonly parts: readonly { entry: FolderEntry; original: string }[];
}

/** What copying a submission needs from `platform/`. */
export interface CopyHost extends RunHost {
  listFolder(folder: string): FolderEntry[];
  copyFile(from: string, to: string): void;
}

const MAX_FILES = 2000;
const MAX_SOURCE_BYTES = 1024 * 1024;

/**
 * Whether a file was left by an archiver or a file manager, and is not a
 * student's work.
 */
export function isSystemFile(name: string): boolean {
  return /^(\.|(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$)/i.test(name);
}

/**
 * Copies a student's work from the download into `folder`, and lists its files.
 */
export async function copySubmission(
  host: CopyHost,
  download: string,
  { parts }: Submission,
  folder: string,
): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  const copy = async (
    from: string,
    { isFolder, isExecutable = false }: FolderEntry,
    path: string,
  ): Promise<void> => {
    if (isFolder) {
      for (const entry of host.listFolder(from)) {
        if (isSystemFile(entry.name)) continue;
        const inner = path ? `${path}/${entry.name}` : entry.name;
        await copy(`${from}/${entry.name}`, entry, inner);
      }
      return;
    }
    if (files.length === MAX_FILES) {
      throw new InputError(`it has more than ${MAX_FILES} files`);
    }
    // When two files have the same path, both are kept, so that neither
    // replaces the other unnoticed.
    const isTaken = files.some((file) => file.path === path);
    const place = isTaken ? `${files.length}-${path}` : path;
    host.copyFile(from, `${folder}/${place}`);
    const isSmall = host.lookAt(from)!.size <= MAX_SOURCE_BYTES;
    const text = isSmall ? decodeText(await host.readInput(from)) : "";
    files.push({
      path: place,
      text: text.includes("\0") ? "" : text,
      isExecutable,
    });
  };
  for (const { entry, original } of parts) {
    // A second file of the same name keeps the name that it has in the
    // download.
    const isFirst = parts.find((part) =>
      part.original === original
    )!.entry === entry;
    const path = entry.isFolder ? "" : isFirst ? original : entry.name;
    await copy(`${download}/${entry.name}`, entry, path);
  }
  return files;
}
