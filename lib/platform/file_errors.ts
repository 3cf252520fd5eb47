import { InputError } from "../board/errors.ts";

/** A file that is not there, which callers often have better advice for. */
export class MissingFile extends InputError {}

/** Puts a failed file operation in a user's words. */
export function fileError(
  error: unknown,
  path: string,
  access: "read" | "write",
): InputError {
  if (error instanceof InputError) return error;
  if (error instanceof Deno.errors.NotCapable) {
    // Making a folder for a file to be written takes read access as well.
    const needed = /--allow-(read|write)/.exec(error.message)?.[1] ?? access;
    const target = /access to "(.*)"/.exec(error.message)?.[1];
    const flag = `--allow-${needed}${target ? `=${target}` : ""}`;
    return new InputError(
      `no permission to ${access} ${path}: run with ${flag}`,
    );
  }
  if (error instanceof Deno.errors.NotFound) {
    return new MissingFile(
      `${path}: no such file`,
      "Check the name and folder.",
    );
  }
  if (error instanceof Deno.errors.IsADirectory) return folderError(path);
  // Deno appends the error number and the system call, which help no user.
  const cause = (error instanceof Error ? error.message : String(error))
    .replace(/\.? \(os error \d+\).*/s, "");
  return new InputError(`${path}: cannot ${access} it: ${cause}`);
}

export function folderError(path: string): InputError {
  return new InputError(`${path}: this is a folder`, "Name a file instead.");
}
