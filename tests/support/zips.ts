// @ts-nocheck: tests carry no annotations
import { importZipLibrary } from "../../lib/marker/zip/mod.ts";
import { IS_PERMITTED, variable } from "./permissions.ts";

/** The zip library, which plain `deno test` never asks for. */
export const fflate = IS_PERMITTED &&
  await importZipLibrary().catch(() => undefined);

/** Options for a test that is skipped where the library cannot be fetched. */
export const NEEDS_ZIP = { ignore: !fflate && !variable("REQUIRE_SHARED") };

const bytesOf = (content) =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

export const zipOf = (files, options) =>
  fflate.zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [path, bytesOf(content)]),
    ),
    options,
  );

/** Writes texts or bytes under their paths in `folder`. */
export function put(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    Deno.mkdirSync(`${folder}/${path}`.replace(/[^/]*$/, ""), {
      recursive: true,
    });
    Deno.writeFileSync(`${folder}/${path}`, bytesOf(content));
  }
}

/** The path of every file in `folder`, in order. */
export function filesIn(folder, start = "") {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory
      ? filesIn(`${folder}/${name}`, `${start}${name}/`)
      : start + name
  ).sort();
}
