// Reads and writes zip files.

export { readDirectory, type ZipEntry, type ZipSource } from "./directory.ts";
export {
  importZipLibrary,
  loadedOnce,
  type ZipLibrary,
  type ZipLoader,
} from "./library.ts";
export { unpackEntry } from "./unpack.ts";
