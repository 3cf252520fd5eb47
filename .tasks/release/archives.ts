// The archives of a release, and their checksums.

import { createHash } from "node:crypto";
import { strToU8, zipSync } from "fflate";
import { createTar } from "nanotar";

/** What one download holds, by file name. */
export interface Download {
  readonly programs: Readonly<Record<string, Uint8Array>>;
  readonly texts: Readonly<Record<string, string>>;
}

/** The zip has no folder inside it, because Windows makes one when it unpacks. */
export function zipOf({ programs, texts }: Download): Uint8Array {
  const encoded = Object.entries(texts)
    .map(([name, text]) => [name, strToU8(text)]);
  return zipSync({ ...programs, ...Object.fromEntries(encoded) });
}

/** Unlike a zip from Windows, a tar file records which files may be run. */
export function tarGzOf(
  folder: string,
  { programs, texts }: Download,
): Promise<Uint8Array> {
  const entries = (files: Download[keyof Download], mode: string) =>
    Object.entries(files).map(([name, data]) => ({
      name: `${folder}/${name}`,
      data,
      attrs: { mode, uid: 0, gid: 0 },
    }));
  const tar = createTar([
    ...entries(programs, "755"),
    ...entries(texts, "644"),
  ]);
  // A tar file must end with two empty blocks. nanotar leaves them out when the
  // files happen to fill its last record.
  const whole = new Blob([
    tar as Uint8Array<ArrayBuffer>,
    new Uint8Array(1024),
  ]);
  return new Response(whole.stream().pipeThrough(new CompressionStream("gzip")))
    .bytes();
}

/** A line for each file of the folder, in the form that `sha256sum -c` reads. */
export function checksumsOf(folder: string): string {
  return Array.from(Deno.readDirSync(folder), ({ name }) => name).sort()
    .map((name) => {
      const bytes = Deno.readFileSync(`${folder}/${name}`);
      return `${createHash("sha256").update(bytes).digest("hex")}  ${name}\n`;
    }).join("");
}
