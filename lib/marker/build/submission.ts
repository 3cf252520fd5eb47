import { InputError } from "../../board/mod.ts";
import { decodeText, quote } from "../../text/mod.ts";
import type { FolderEntry, RunHost } from "../run/mod.ts";
import {
  isProgramFile,
  isSource,
  languageOf,
  type SourceFile,
} from "./languages.ts";

/** What one student handed in. */
export interface Submission {
  readonly name: string;
  readonly id?: string;
  /** Its entries, each with the name that the student gave it. */
  readonly parts: readonly { entry: FolderEntry; original: string }[];
}

/** What reading and copying a submission need from `platform/`. */
export interface CopyHost extends RunHost {
  copyFile(from: string, to: string): void;
}

/** A file of a submission, and where it is in the download. */
export interface SubmittedFile extends SourceFile {
  readonly origin: string;
  readonly size: number;
}

/** The files of a submission. */
export interface SubmittedWork {
  readonly files: readonly SubmittedFile[];
  /** The paths of files that are too large to use, and are no programs. */
  readonly tooLarge: readonly string[];
}

const MAX_FILES = 2000;
const MEBIBYTE = 1024 * 1024;
const MAX_SOURCE_BYTES = MEBIBYTE;
const MAX_DATA_BYTES = 16 * MEBIBYTE;
const MAX_WORK_BYTES = 256 * MEBIBYTE;

/**
 * Whether a file was left by an archiver or a file manager, and is not a
 * student's work.
 */
export function isSystemFile(name: string): boolean {
  return /^(\.|(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$)/i.test(name);
}

/** Whether a folder holds only libraries or an editor's own files. */
export function isSkippedFolder(name: string): boolean {
  return isSystemFile(name) ||
    /^(node_modules|site-packages|CMakeFiles|ipch)$/i.test(name);
}

/** Tools make these folders, but now and then a student works in one. */
const TOOL_FOLDER = /^(venv|Debug|Release|x64|obj|cmake-build-.*)$/i;
/** These belong to Python when they stand beside a `pyvenv.cfg`. */
const PYTHON_FOLDER = /^(lib|lib64|bin|Scripts|include|share)$/i;

/** Reads a student's work in the download, without what their tools made. */
export async function readSubmission(
  host: CopyHost,
  download: string,
  submission: Submission,
): Promise<SubmittedWork> {
  const work = await readFiles(host, download, submission, false);
  return work.files.some((file) => isProgramFile(file.path, file.isExecutable))
    ? work
    : readFiles(host, download, submission, true);
}

async function readFiles(
  host: CopyHost,
  download: string,
  { parts }: Submission,
  readsToolFolders: boolean,
): Promise<SubmittedWork> {
  const files: SubmittedFile[] = [], tooLarge: string[] = [];
  let totalBytes = 0;
  const readFolder = async (origin: string, path: string): Promise<void> => {
    const entries = host.listFolder(origin);
    const isPython = entries.some(({ name }) => name === "pyvenv.cfg");
    for (const entry of entries) {
      const { name, isFolder } = entry;
      const isSkipped = isFolder
        ? isSkippedFolder(name) || isPython && PYTHON_FOLDER.test(name) ||
          !readsToolFolders && TOOL_FOLDER.test(name)
        : isSystemFile(name);
      if (isSkipped) continue;
      if (isFolder) await readFolder(`${origin}/${name}`, `${path}${name}/`);
      else await readFile(`${origin}/${name}`, path + name, entry);
    }
  };
  const readFile = async (
    origin: string,
    path: string,
    { isExecutable = false }: FolderEntry,
  ): Promise<void> => {
    const size = host.lookAt(origin)?.size ?? 0;
    const language = languageOf(path, isExecutable);
    if (!language && size > MAX_DATA_BYTES) return void tooLarge.push(path);
    if (isSource(path) && size > MAX_SOURCE_BYTES) {
      throw new InputError(`${quote(path)} is too large: it is over 1 MiB`);
    }
    totalBytes += size;
    if (files.length === MAX_FILES || totalBytes > MAX_WORK_BYTES) {
      throw new InputError(
        `it is too large: it has over ${MAX_FILES} files or over 256 MiB`,
      );
    }
    const isRead = isSource(path) || language && size <= MAX_SOURCE_BYTES;
    const text = isRead ? decodeText(await host.readInput(origin)) : "";
    // When two files have the same path, both are kept, so that neither
    // replaces the other unnoticed.
    const isTaken = files.some((file) => file.path === path);
    files.push({
      origin,
      size,
      path: isTaken ? `${files.length}-${path}` : path,
      text: text.includes("\0") ? "" : text,
      isExecutable,
    });
  };
  for (const { entry, original } of parts) {
    const origin = `${download}/${entry.name}`;
    // A second file of the same name keeps the name that it has in the
    // download.
    const isFirst = parts.find((part) =>
      part.original === original
    )!.entry === entry;
    if (entry.isFolder) await readFolder(origin, "");
    else await readFile(origin, isFirst ? original : entry.name, entry);
  }
  return { files, tooLarge };
}
