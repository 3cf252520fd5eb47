// Writes one student's files into a folder, with every zip among them unpacked.

import { InputError } from "../../board/mod.ts";
import { isSkippedFolder, isSystemFile } from "../build/mod.ts";
import {
  readDirectory,
  unpackEntry,
  type ZipLoader,
  type ZipSource,
} from "../zip/mod.ts";
import type { ClassHost } from "./host.ts";

/** The limits for one student. The manual states them. */
const MAX_MIB = 100;
const MAX_FILES = 2000;
const MAX_ZIP_DEPTH = 3;

/** What Python puts beside a `pyvenv.cfg`. It has many files, and links. */
const PYTHON_PARTS = ["bin", "lib", "lib64", "Lib", "Scripts"];

/** A file on the disk or in a zip, which has not been read yet. */
export interface PackedFile {
  readonly path: string;
  readonly isExecutable?: boolean;
  readonly isLink?: boolean;
  /** Gives the content in pieces. `take` throws when it has had too much. */
  read(take: (piece: Uint8Array) => void): Promise<void> | void;
}

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** Windows ignores the spaces and further dots after "..". */
export const leadsOut = (path: string): boolean =>
  /^(\/|[a-z]:)|(^|\/)\.\.[. ]*(\/|$)/i.test(path);

/** The files of a zip. `name` is what messages call it. */
export function filesInZip(
  zip: ZipSource,
  name: string,
  loadZip: ZipLoader,
): PackedFile[] {
  return readDirectory(zip, name).map((entry) => ({
    ...entry,
    read: async (take) => unpackEntry(await loadZip(), zip, entry, take),
  }));
}

/** Throws an `InputError` that says why, if the files cannot be unpacked. */
export async function unpackInto(
  host: ClassHost,
  loadZip: ZipLoader,
  files: readonly PackedFile[],
  folder: string,
): Promise<void> {
  let bytesLeft = MAX_MIB * 1024 * 1024, filesLeft = MAX_FILES;
  const contentOf = async (file: PackedFile): Promise<Uint8Array> => {
    if (--filesLeft < 0) {
      throw new InputError(`it unpacks to more than ${MAX_FILES} files`);
    }
    const pieces: Uint8Array[] = [];
    await file.read((piece) => {
      bytesLeft -= piece.length;
      if (bytesLeft >= 0) return void pieces.push(piece);
      throw new InputError(
        `"${file.path}" makes it larger than the limit of ${MAX_MIB} MiB`,
      );
    });
    return host.concatBytes(pieces);
  };
  const unpack = async (
    all: readonly PackedFile[],
    into: string,
    depth: number,
  ): Promise<void> => {
    const wanted = ownFiles(all);
    for (const file of wanted) {
      const bytes = await contentOf(file);
      const path = `${into}/${portable(file.path)}`;
      if (!isZip(file.path)) {
        if (host.lookAt(path)) {
          throw new InputError(`it has two files called "${file.path}"`);
        }
        host.writeFile(path, bytes);
        if (file.isExecutable) host.makeExecutable(path);
      } else if (depth < MAX_ZIP_DEPTH) {
        const inner = filesInZip(inMemory(bytes), `"${file.path}"`, loadZip);
        // Beside other files, a zip becomes a folder of the same name.
        await unpack(inner, wanted.length === 1 ? into : path, depth + 1);
      } else {
        throw new InputError(
          `it has zips inside zips, more than ${MAX_ZIP_DEPTH} deep`,
        );
      }
    }
  };
  await unpack(files, folder, 0);
}

/** Leaves out what tools have made, such as `.git` or a Python environment. */
function ownFiles(files: readonly PackedFile[]): PackedFile[] {
  const outside = files.find(({ path }) => leadsOut(path));
  if (outside) {
    throw new InputError(
      `"${outside.path}" in the zip leads out of its folder`,
    );
  }
  const environments = files.flatMap(({ path }) =>
    /^(.+\/|)pyvenv\.cfg$/.exec(path)?.slice(1)
      .flatMap((root) => PYTHON_PARTS.map((part) => `${root}${part}`)) ?? []
  );
  const own = files.filter(({ path }) => {
    const names = path.split("/").filter((name) => name !== ".");
    return !names.some(isSystemFile) &&
      !names.slice(0, -1).some((name) => isSkippedFolder(name)) &&
      !environments.some((folder) => `${path}/`.startsWith(`${folder}/`));
  });
  const link = own.find(({ isLink }) => isLink);
  if (!link) return own;
  throw new InputError(
    `"${link.path}" in the zip is a link, which could lead out of its folder`,
  );
}

/** Replaces what Windows does not allow in a name, or would take as a device. */
const portable = (path: string): string =>
  path.replace(/[:*?"<>|\p{Cc}]/gu, "_")
    .replace(/(?<=^|\/)(?=(con|prn|aux|nul|com\d|lpt\d)(\/|$))/gi, "_");

const inMemory = (bytes: Uint8Array): ZipSource => ({
  size: bytes.length,
  read: (start, length) => bytes.subarray(start, start + length),
});
