import { InputError } from "../../board/mod.ts";

/**
 * The part of fflate that we use. Its own types are not imported, so that the
 * project can be checked where the package cannot be fetched.
 */
export interface ZipLibrary {
  Inflate: new (onData: (bytes: Uint8Array) => void) => {
    push(bytes: Uint8Array, isLast: boolean): void;
  };
  ZipPassThrough: new (name: string) => {
    crc: number;
    ondata: unknown;
    push(bytes: Uint8Array, isLast: boolean): void;
  };
  zipSync(files: Record<string, Uint8Array>): Uint8Array;
}

export type ZipLoader = () => Promise<ZipLibrary>;

/**
 * Before a program starts, Deno fetches every package that an `import()` names
 * in plain text. The name is in a variable here, so that `game.ts` never asks
 * for this one until a zip is opened.
 */
export const importZipLibrary = (name = "fflate"): Promise<ZipLibrary> =>
  import(name);

/** Loads the library when it is first needed, and explains a failure. */
export function loadedOnce(load: ZipLoader): ZipLoader {
  let library: Promise<ZipLibrary> | undefined;
  return () =>
    library ??= load().catch(() => {
      throw new InputError(
        "the zip library fflate could not be loaded",
        'Use the program "mark", which may need the network once, or unpack the zip.',
      );
    });
}
