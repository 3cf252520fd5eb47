// Writes everything that people download into dist/release/.

import config from "../deno.json" with { type: "json" };
import { compile, prepareToCompile, WINDOWS } from "./compile.ts";
import { readFlags } from "./flags.ts";
import { exists } from "./offline.ts";
import { checksumsOf, tarGzOf, zipOf } from "./release/archives.ts";
import { deno, temporaryFolder } from "./tools.ts";

const OUT = "dist/release";
const NAME = `minesweeper-${config.version}`;
/** Each system's name in a download, and Deno's name for it. */
const TARGETS = {
  "windows-x64": WINDOWS,
  "linux-x64": "x86_64-unknown-linux-gnu",
  "macos-arm64": "aarch64-apple-darwin",
  "macos-x64": "x86_64-apple-darwin",
};

function textOf(file: string): string {
  return Deno.readTextFileSync(`.tasks/release/${file}`)
    .replaceAll("{version}", config.version);
}

/** cmd.exe can misread a script whose lines end with LF alone. */
const withCrlf = (text: string): string => text.replace(/\r?\n/g, "\r\n");

function sampleMap(prepared: string): string {
  const flags = ["--seed=42", "--mines=10"];
  deno(["run", "-q", "--allow-write=map.txt", "mapgen.js", ...flags], prepared);
  return Deno.readTextFileSync(`${prepared}/map.txt`);
}

const flags = readFlags("release", "stand-ins");
const prepared = prepareToCompile(Object.values(TARGETS), flags["stand-ins"]);
const map = sampleMap(prepared);
// The files are gathered here first, so that a failure leaves no half release.
const gathered = temporaryFolder();
deno(["run", "-q", "-P=develop", ".tasks/pack.ts", "--out", gathered]);

for (const [system, target] of Object.entries(TARGETS)) {
  const folder = `${prepared}/${system}`;
  const programs = Object.fromEntries(
    compile(prepared, target, folder)
      .map((name) => [name, Deno.readFileSync(`${folder}/${name}`)]),
  );
  Deno.removeSync(folder, { recursive: true });
  if (target === WINDOWS) {
    const texts = {
      "Play.cmd": withCrlf(textOf("Play.cmd")),
      "README.txt": withCrlf(textOf("guide_windows.txt")),
      "map.txt": map,
    };
    const zip = zipOf({ programs, texts });
    Deno.writeFileSync(`${gathered}/${NAME}-${system}.zip`, zip);
  } else {
    const texts = { "README.txt": textOf("guide_unix.txt"), "map.txt": map };
    const tar = await tarGzOf(NAME, { programs, texts });
    Deno.writeFileSync(`${gathered}/${NAME}-${system}.tar.gz`, tar);
  }
}
Deno.writeTextFileSync(`${gathered}/SHA256SUMS.txt`, checksumsOf(gathered));

if (exists(OUT)) Deno.removeSync(OUT, { recursive: true });
Deno.mkdirSync(OUT, { recursive: true });
for (const { name } of Deno.readDirSync(gathered)) {
  Deno.copyFileSync(`${gathered}/${name}`, `${OUT}/${name}`);
  console.error(`Wrote ${OUT}/${name}`);
}
