// @ts-nocheck: tests carry no annotations
import { assertEquals, assertMatch, assertRejects } from "@std/assert";
import { InputError } from "../../lib/board/errors.ts";
import { DownloadReader, isOneStudent } from "../../lib/marker/class/mod.ts";
import { importZipLibrary, loadedOnce } from "../../lib/marker/zip/mod.ts";
import * as platform from "../../lib/platform/mod.ts";
import { testInFolder } from "../support/run.ts";
import { fflate, filesIn, NEEDS_ZIP, put, zipOf } from "../support/zips.ts";

const reader = new DownloadReader(platform, importZipLibrary);

function open(folder, bytes) {
  put(folder, { "in.zip": bytes });
  return reader.openZip(`${folder}/in.zip`);
}

/** Each student's files as the marker gets them, or the reason for a refusal. */
async function unpacked(download) {
  const result = {};
  for (const student of download.students) {
    await platform.inFreshFolder(async (scratch) => {
      try {
        const { folder, submission } = await download.prepare(student, scratch);
        result[student.name] = submission.parts.flatMap(({ entry }) =>
          filesIn(`${folder}/${entry.name}`)
        );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        result[student.name] = error.message;
      }
    });
  }
  return result;
}

/** Changes the last entry in a zip's directory. */
function patched(zip, change) {
  const view = new DataView(zip.buffer, zip.byteOffset);
  let at = zip.length - 4;
  while (view.getUint32(at, true) !== 0x02014b50) at--;
  change(view, at);
  return zip;
}

testInFolder(
  "students' own zips are unpacked, without tools' files",
  async (folder) => {
    // Moodle writes its zip as a stream, with each size after the data.
    const pieces = [];
    const stream = new fflate.Zip((_, piece) => pieces.push(piece));
    for (
      const [path, bytes] of Object.entries({
        "all/Ann_1_assignsubmission_file/hw.zip": zipOf({
          "src\\game.c": "a",
          "__MACOSX/._game.c": "",
          "e/pyvenv.cfg": "",
          "e/bin/x.py": "",
          ".git/config": "",
        }),
        "all/Bo_2_assignsubmission_file_game.c": new Uint8Array(1),
        "all/Bo_2_assignsubmission_file_gen.ZIP": zipOf({
          "in.zip": zipOf({ "game.c": "b" }),
        }),
      })
    ) {
      const file = new fflate.ZipPassThrough(path);
      stream.add(file);
      file.push(bytes, true);
    }
    stream.end();
    assertEquals(
      await unpacked(await open(folder, platform.concatBytes(pieces))),
      {
        Ann: ["e/pyvenv.cfg", "src/game.c"],
        Bo: ["game.c", "gen.ZIP/game.c"],
      },
    );
  },
  NEEDS_ZIP,
);

testInFolder("a bad entry costs only its own student", async (folder) => {
  const one = () => zipOf({ "game.c": "int main() {}" });
  const zeros = zipOf({ "zeros.txt": new Uint8Array(101 << 20) }, { level: 1 });
  const download = await open(
    folder,
    zipOf({
      "good/game.c": "a",
      "../stray.c": "a",
      "up/../../evil.c": "a",
      "inner.zip": zipOf({ "a/..\\..\\evil.c": "a" }),
      "root.zip": zipOf({ "/evil.c": "a" }),
      "drive.zip": zipOf({ "C:\\evil.c": "a" }),
      // This one declares a size of 10 bytes.
      "large.zip": patched(
        zeros,
        (view, at) => view.setUint32(at + 24, 10, true),
      ),
      "changed.zip": patched(one(), (view, at) => view.setUint32(at + 16, 1)),
      "locked.zip": patched(one(), (view, at) => view.setUint8(at + 8, 1)),
      "method.zip": patched(one(), (view, at) => view.setUint8(at + 10, 14)),
      "link.zip": patched(
        one(),
        (view, at) => view.setUint16(at + 40, 0o120777, true),
      ),
      "cut.zip": one().slice(0, 40),
      "deep.zip": [1, 2, 3].reduce((zip) => zipOf({ "a.zip": zip }), one()),
    }),
  );
  const { good, ...refused } = await unpacked(download);
  assertEquals([good, download.skipped], [["game.c"], ["../stray.c"]]);
  const reasons = {
    changed: /damaged/,
    cut: /damaged/,
    deep: /more than 3 deep/,
    drive: /leads out/,
    inner: /leads out/,
    large: /zeros.txt.*limit of 100 MiB/,
    link: /is a link/,
    locked: /password/,
    method: /method/,
    root: /leads out/,
    up: /leads out/,
  };
  assertEquals(Object.keys(refused), Object.keys(reasons));
  for (const name in reasons) assertMatch(`${refused[name]}`, reasons[name]);
}, NEEDS_ZIP);

testInFolder(
  "a name in a zip that is not UTF-8 keeps its bytes",
  async (folder) => {
    const zip = patched(
      zipOf({ "Bo/a.c": "", "Jose/a.c": "" }),
      (view, at) => view.setUint8(at + 46 + 3, 0xe9),
    );
    assertEquals(await unpacked(await open(folder, zip)), {
      Bo: ["a.c"],
      "Jos%E9": ["a.c"],
    });
  },
  NEEDS_ZIP,
);

testInFolder("one student's zip is told from a class's", async (folder) => {
  for (
    const [paths, expected] of [
      [["game.c", "mapgen.c"], true],
      [["hw/Game/a.c", "hw/MapGen/a.c"], true],
      [["lab1.c", "report.pdf"], true],
      [["ann/game.c", "bo/game.c"], false],
      [["all/ann.c", "all/bo.c"], false],
      [["leeann_1_2_game.c"], false],
    ]
  ) {
    const zip = zipOf(Object.fromEntries(paths.map((path) => [path, ""])));
    assertEquals(isOneStudent(await open(folder, zip)), expected, `${paths}`);
  }
}, NEEDS_ZIP);

testInFolder(
  "without the zip library, the message says what to do",
  async (folder) => {
    put(folder, { "in.zip": zipOf({ "a.c": "" }) });
    const load = loadedOnce(() => importZipLibrary("./absent.ts"));
    await assertRejects(
      () => new DownloadReader(platform, load).openZip(`${folder}/in.zip`),
      InputError,
      "could not be loaded",
    );
  },
  NEEDS_ZIP,
);

testInFolder(
  "a folder whose name is not UTF-8 is refused, not skipped",
  async (folder) => {
    put(folder, { "ann/game.c": "", "bo/game.c": "" });
    new Deno.Command("sh", {
      args: [
        "-c",
        String.raw`e=$(printf '\351'); mkdir Jos$e bo/v$e; touch ann/r$e.pdf`,
      ],
      cwd: folder,
    }).outputSync();
    const result = await unpacked(reader.openFolder(folder, "marks"));
    assertEquals(result.ann[0], "game.c");
    assertMatch(result.bo, /not UTF-8/);
    assertMatch(result["Jos\ufffd"], /not UTF-8/);
  },
  { ignore: Deno.build.os !== "linux" },
);
