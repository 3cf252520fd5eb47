import { InputError } from "../board/mod.ts";
import { shellWord } from "../text/mod.ts";

/**
 * A missing file has its own error, because the caller often has better advice
 * for it.
 */
export class MissingFile extends InputError {}

/** Turns a failed file operation into a message that a user can understand. */
export function fileError(
  error: unknown,
  path: string,
  access: "read" | "write",
): InputError {
  if (error instanceof InputError) return error;
  if (error instanceof Deno.errors.NotCapable) {
    return permissionError(error.message, path, access);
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

/**
 * Explains a missing permission. It suggests a flag only if that flag would
 * help.
 */
export function permissionError(
  denial: string,
  path: string,
  access: "read" | "write",
  isExecutable = Deno.build.standalone,
): InputError {
  const cause = `no permission to ${access} ${path}`;
  const target = /access to "(.*)"/.exec(denial)?.[1];
  // Deno opens network shares and devices only with every permission granted.
  if (/^[\\/]{2}[^.?]|^[\\/]{2}\?[\\/]+UNC/i.test(target ?? path)) {
    return new InputError(
      `${cause}: it is on a network share`,
      "Map the share to a drive letter, or copy the file to this computer.",
    );
  }
  if (/--allow-all|all access/.test(denial) || /^\/(dev|proc)\//.test(path)) {
    const stream = access === "read" ? "input" : "output";
    return new InputError(
      `${cause}: it is a device, a pipe or on a network share`,
      `For standard ${stream}, write - as the file name. For a network ` +
        "share, map it to a drive letter.",
    );
  }
  if (isExecutable) {
    return new InputError(
      cause,
      "This program was built without that permission.",
    );
  }
  // Making a folder for a file to be written takes read access as well.
  const needed = /--allow-(read|write)/.exec(denial)?.[1] ?? access;
  const flag = target ? permissionFlag(needed, target) : `--allow-${needed}`;
  return new InputError(`${cause}: run with ${flag}`);
}

/** Writes the flag that allows access to a path, so that it can be pasted. */
export function permissionFlag(access: string, path: string): string {
  const shell = Deno.build.os === "windows" ? "cmd" : "sh";
  return `--allow-${access}=${shellWord(path, shell)}`;
}

export function folderError(path: string): InputError {
  return new InputError(`${path}: this is a folder`, "Name a file instead.");
}
