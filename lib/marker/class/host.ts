import type { FolderEntry, RunHost } from "../run/mod.ts";

/**
 * What marking a class needs from `platform/`, under the names that it has
 * there.
 */
export interface ClassHost extends
  Pick<
    RunHost,
    "describe" | "inFreshFolder" | "lookAt" | "readInput" | "writeFile"
  > {
  listFolder(folder: string, followsLinks?: boolean): FolderEntry[];
  listUnopenable(folder: string, followsLinks?: boolean): FolderEntry[];
  readPart(path: string, start: number, length: number): Uint8Array;
  concatBytes(chunks: readonly Uint8Array[]): Uint8Array;
  makeExecutable(path: string): void;
  checkWritable(path: string): void;
  removeFile(folder: string, path: string): void;
  isSamePlace(one: string, other: string): boolean;
  processorCount(): number;
}
