// @ts-nocheck: tests carry no annotations
// These tests check how a release is put together. Short scripts take the place
// of the executables, so nothing here shows that a real executable works.

import { assert, assertEquals, assertMatch } from "@std/assert";
import { inflateSync } from "node:zlib";
import config from "../../deno.json" with { type: "json" };
import { drawIcon } from "../../.tasks/icon.ts";
import { hasTool, permittedTest } from "../support/permissions.ts";
import { ROOT, testInFolder } from "../support/run.ts";
import {
  attempt,
  canPack,
  copyOfClone,
  output,
  unless,
} from "../support/tasks.ts";
import { filesIn, put } from "../support/zips.ts";

/** In place of `deno compile`, writes a script that prints what was asked for. */
const SUBSTITUTE_COMPILER = String.raw`
  const RealCommand = Deno.Command;
  Deno.Command = function (program, options) {
    const { args } = options;
    if (args[0] !== "compile") return new RealCommand(program, options);
    const value = (flag) => args.find((arg) => arg.startsWith(flag))?.slice(flag.length);
    for (const input of [args.at(-1), value("--icon=")]) if (input) Deno.statSync(input);
    Deno.writeTextFileSync(value("--output="), "#!/bin/sh\necho " + args.join(" "));
    return { outputSync: () => ({ code: 0 }) };
  };`;

function runTask(clone, name, ...flags) {
  put(clone, { "compiler.js": SUBSTITUTE_COMPILER, ".offline/STAND-INS": "" });
  return attempt(
    Deno.execPath(),
    ["run", "-q", "-P=develop", "--preload=./compiler.js", `.tasks/${name}.ts`]
      .concat(flags),
    clone,
    // Even if the substitute were missed, no runtime would be downloaded.
    { DENORT_BIN: `${clone}/no-runtime` },
  );
}

testInFolder("build and release refuse the stand-ins", (folder) => {
  const clone = copyOfClone(folder);
  for (const name of ["build", "release"]) {
    const { success, err } = runTask(clone, name);
    assertEquals(success, false);
    assertMatch(err, /needs the real @std packages/);
  }
}, unless(canPack));

const NAME = `minesweeper-${config.version}`;
const UNIX_TARGETS = {
  "linux-x64": "x86_64-unknown-linux-gnu",
  "macos-arm64": "aarch64-apple-darwin",
  "macos-x64": "x86_64-apple-darwin",
};

function assertWindowsZip(zip, folder) {
  output("unzip", ["-q", zip, "-d", folder]);
  const read = (name) => Deno.readTextFileSync(`${folder}/${name}`);
  assertEquals(
    filesIn(folder),
    ["Play.cmd", "README.txt", "game.exe", "map.txt", "mapgen.exe", "mark.exe"],
  );
  for (const name of ["Play.cmd", "README.txt"]) {
    assertMatch(read(name), /^([ -~]*\r\n)+$/, `${name}: only ASCII and CRLF`);
  }
  assert(read("README.txt").startsWith(`Minesweeper ${config.version} `));
  assert(read("README.txt").split("\n").length <= 50, "more than a page");
  assertMatch(read("game.exe"), /windows-msvc --icon=\S+\.ico .*\/game\.js$/);
  const played = ["run", "-q", "-R", `${ROOT}game.ts`, `${folder}/map.txt`];
  assertMatch(output(Deno.execPath(), played), /Flags remaining: 10/);
}

function assertUnixArchive(archive, target, folder) {
  Deno.mkdirSync(folder);
  assertEquals(attempt("tar", ["-xzf", archive], folder).err, "");
  assertEquals(
    filesIn(`${folder}/${NAME}`),
    ["README.txt", "game", "map.txt", "mapgen", "mark"],
  );
  for (const program of ["game", "mapgen", "mark"]) {
    // It starts only if the archive kept its run bit.
    const asked = output(`${folder}/${NAME}/${program}`, []);
    assertMatch(asked, new RegExp(`--target=${target} .*/${program}\\.js\\n$`));
    assertEquals(
      asked.match(/(?<=--allow-)\w+/g),
      Object.keys(config.permissions[program]),
    );
  }
}

testInFolder(
  "a release is put together, with substitute executables",
  (folder) => {
    const clone = copyOfClone(folder), out = `${clone}/dist/release`;
    put(out, { "minesweeper-0.1.0-windows-x64.zip": "an older release" });
    const { success, err } = runTask(clone, "release", "--stand-ins");
    assert(success, err);
    const downloads = [
      ...Object.keys(UNIX_TARGETS).map((system) => `${NAME}-${system}.tar.gz`),
      `${NAME}-windows-x64.zip`,
      `minesweeper-engine-${config.version}.tgz`,
    ];
    assertEquals(filesIn(out), ["SHA256SUMS.txt", ...downloads]);
    assertEquals(
      output("sha256sum", ["--strict", "-c", "SHA256SUMS.txt"], out, {
        LC_ALL: "C",
      }),
      downloads.map((name) => `${name}: OK\n`).join(""),
    );
    assertWindowsZip(`${out}/${NAME}-windows-x64.zip`, `${folder}/windows`);
    for (const [system, target] of Object.entries(UNIX_TARGETS)) {
      const archive = `${out}/${NAME}-${system}.tar.gz`;
      assertUnixArchive(archive, target, `${folder}/${system}`);
    }
  },
  unless(canPack && hasTool("sha256sum") && attempt("unzip", ["-v"]).success),
);

permittedTest("the icon is a dark mine on a tile with clear corners", () => {
  const icon = drawIcon(), png = icon.subarray(icon.readUInt32LE(18));
  assertEquals(png.length, icon.readUInt32LE(14));
  assertEquals([png.readUInt32BE(16), png.readUInt32BE(20)], [256, 256]);
  const rows = inflateSync(png.subarray(41, 41 + png.readUInt32BE(33)));
  const pixel = (x, y) => [...rows.subarray(y * 1025 + 1 + x * 4).slice(0, 4)];
  assertEquals(pixel(128, 128), [20, 24, 36, 255]);
  assertEquals(pixel(40, 90), [125, 190, 255, 255]);
  assertEquals(pixel(0, 0), [40, 105, 200, 0]);
});

permittedTest("the manual names the files of this version", () => {
  const versions = filesIn(`${ROOT}docs`).flatMap((page) =>
    Deno.readTextFileSync(`${ROOT}docs/${page}`)
      .match(/(?<=minesweeper-(engine-)?)\d+\.\d+\.\d+/g) ?? []
  );
  assertEquals([...new Set(versions)], [config.version]);
});
