// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch } from "@std/assert";
import { parseCsv } from "../../lib/marker/class/csv.ts";
import { ROOT, run, testInFolder } from "../support/run.ts";
import { sharedTest, vectors } from "../support/shared.ts";
import { hasTool, permittedTest } from "../support/permissions.ts";
import { fflate, filesIn, NEEDS_ZIP, put, zipOf } from "../support/zips.ts";

const allow = ["--allow-read", "--allow-write", "--allow-run"];
const mark = (args, cwd) => run("game", ["mark", ...args], { allow, cwd });
const read = (path) => Deno.readTextFileSync(path);
const game = () => read(`${ROOT}tests/fixtures/submissions/tabs.c`);
const GENERATOR = String.raw`#include <stdio.h>
#include <stdlib.h>
int main() {
  int seed, n, mines[90] = {0};
  scanf("%d %d", &seed, &n);
  for (srand(seed); n > 0;) {
    int row = rand() % 9, cell = 10 * row + rand() % 10;
    n -= !mines[cell];
    mines[cell] = 1;
  }
  FILE *file = fopen("map.txt", "w");
  for (int i = 0; i < 90; i++) fprintf(file, i % 10 < 9 ? "%d " : "%d \n", mines[i]);
}`;
const NEEDS_C = { ignore: NEEDS_ZIP.ignore || !hasTool("gcc") };

testInFolder(
  "one run goes from the zip to the upload and the feedback zip",
  async (folder) => {
    put(folder, {
      "in.zip": zipOf({
        "Ann_1_assignsubmission_file/hw.zip": zipOf({
          "game.c": game(),
          "mapgen.c": GENERATOR,
        }),
        "Bo_2_assignsubmission_file/game.c": `#define CRASH\n${game()}`,
        "Bo_2_assignsubmission_file/mapgen.c": GENERATOR,
        "Cy_3_assignsubmission_file/hw.zip": zipOf({ "../game.c": game() }),
      }),
      "sheet.csv": "Identifier,Full name,Grade,Maximum Grade\n" +
        ["Ann", "Bo", "Cy", "Di"].map((name, i) => `P ${i + 1},${name},,20\n`)
          .join(""),
    });
    // Files that are dropped on the program come in any order, with no flags.
    const { code, out } = await mark(["sheet.csv", "in.zip", "--both"], folder);
    assertEquals(code, 0);
    assertMatch(out, /^Ann +200 +\+15 /m);
    assertMatch(out, /Check these:[^]*Cy: [^]*leads out[^]*nothing: Di\.\n$/);
    const grades = parseCsv(read(`${folder}/marks/upload.csv`)).rows
      .map((row) => row[2]);
    assertEquals(grades.toSpliced(2, 1), ["Grade", "20", "", ""]);
    const zip = fflate.unzipSync(
      Deno.readFileSync(`${folder}/marks/feedback.zip`),
    );
    assertEquals(Object.keys(zip), [
      "Ann_1_assignsubmission_file_/feedback.txt",
      "Bo_2_assignsubmission_file_/feedback.txt",
      "Bo_2_assignsubmission_file_/failures/runs/map.txt",
      "Bo_2_assignsubmission_file_/failures/runs/input.txt",
    ]);
  },
  NEEDS_C,
);

testInFolder(
  "the line in the feedback shows the failure again",
  async (folder) => {
    put(folder, {
      "game.c": `#define CRASH\n${game()}`,
      "ann.zip": zipOf({ "hw/game.c": `#define CRASH\n${game()}` }),
    });
    assertMatch(
      (await mark(["ann.zip", "--out", "."], folder)).out,
      /^ann: \d+ of 100/,
    );
    const line = /^ +(cp .*)/m.exec(read(`${folder}/feedback.txt`))[1];
    const { code } = new Deno.Command("sh", {
      args: ["-c", `gcc game.c -o game && ${line}; exit $?`],
      cwd: folder,
    }).outputSync();
    assert(code > 128, `it ended with ${code}, and not by a signal`);
  },
  { ignore: NEEDS_C.ignore || Deno.build.os === "windows" },
);

testInFolder(
  "a generator that is marked as a game says what to type",
  async (folder) => {
    put(folder, { "mapgen.c": GENERATOR });
    const { code, err } = await mark(["mapgen.c"], folder);
    assertEquals(code, 2);
    assertMatch(err, /type: .*mark --generator mapgen.c$/m);
  },
  NEEDS_C,
);

testInFolder(
  "a bad --out or sheet is refused before any marking",
  async (folder) => {
    put(folder, {
      "in/ann.c": "",
      "file": "",
      "a/feedback": "",
      "b/marks.csv/x": "",
      "c/upload.csv": "Identifier,Grade\nP 1,",
    });
    await Promise.all([
      [["in", "--out", "file"], /this is a file/],
      [["in", "--out", "file/deeper"], /cannot write/],
      [["in", "--out", "a"], /feedback: this is a file/],
      [["in", "--out", "b"], /marks.csv: this is a folder/],
      [["in", "--out", "in"], /would be overwritten/],
      [["in", "--out", "c", "--sheet", "c/upload.csv"], /would be overwritten/],
      [["in", "--sheet", "file"], /neither/],
      [["in", "typo.csv"], /typo.csv: no such/],
      [["in/ann.c", "--out", "file"], /this is a file/],
    ].map(async ([args, cause]) => {
      const { code, out, err } = await mark(args, folder);
      assertMatch(err, cause);
      assertEquals([code > 0, out], [true, ""]);
    }));
    assertEquals(filesIn(folder).length, 5);
  },
);

testInFolder(
  "a second run removes its own old files, and no others",
  async (folder) => {
    put(folder, { "in/ann/a.txt": "", "in/bo/a.txt": "", "in/cy/a.txt": "" });
    await mark(["in"], folder);
    put(folder, {
      "marks/feedback/mine.txt": "The teacher's own file.",
      "marks/feedback/cy.txt": "The teacher edited this.",
    });
    for (const name of ["bo", "cy"]) {
      Deno.removeSync(`${folder}/in/${name}`, { recursive: true });
    }
    const { err } = await mark(["in"], folder);
    assertMatch(err, /cy.txt is from an earlier run/);
    assertEquals(filesIn(`${folder}/marks`), [
      ".class-files",
      "feedback/ann.txt",
      "feedback/cy.txt",
      "feedback/mine.txt",
      "gradescope/ann/results.json",
      "marks.csv",
    ]);
    assertEquals([...Deno.readDirSync(`${folder}/marks/gradescope`)].length, 1);
  },
);

permittedTest("only the marker's own entry point names the zip library", () => {
  const namesIt = (entry) =>
    new TextDecoder().decode(
      new Deno.Command(Deno.execPath(), { args: ["info", entry], cwd: ROOT })
        .outputSync().stdout,
    ).includes("fflate@");
  assertEquals(
    ["game.ts", "tests/all.ts", "lib/cli/mark.ts"].map(namesIt),
    [false, false, true],
  );
}, NEEDS_ZIP);

const utf16 = (text) =>
  new Uint8Array(
    Uint16Array.from(`\ufeff${text}`, (c) => c.charCodeAt(0)).buffer,
  );

sharedTest("every posted download gets its result", async () => {
  const downloads = vectors("posted").filter(({ files }) => files);
  assert(downloads.length >= 6);
  for (const [index, download] of downloads.entries()) {
    const { name, encoding, sheet, scores, grades } = download;
    const files = Object.fromEntries(
      Object.entries(download.files).map((
        [path, text],
      ) => [path, encoding === "utf-16" ? utf16(text) : text]),
    );
    const folder = Deno.makeTempDirSync();
    try {
      put(`${folder}/in`, files);
      put(folder, { "in.zip": zipOf(files), "sheet.csv": sheet ?? "" });
      const flags = sheet ? ["--json", "--sheet", "sheet.csv"] : ["--json"];
      // Marking is slow, so each download is tried in one of the two forms.
      const { out } = await mark(
        [index % 2 ? "in.zip" : "in", ...flags],
        folder,
      );
      const lines = out.trim().split("\n").map((line) => JSON.parse(line));
      assertEquals(lines.filter((line) => line.needsPerson), [], name);
      if (scores) {
        const found = lines.map(({ score }) => score).sort((a, b) => a - b);
        assertEquals(found, scores, name);
        continue;
      }
      const [header, ...rows] =
        parseCsv(read(`${folder}/marks/upload.csv`)).rows;
      const column = header.findIndex((cell) => /^Grade$|\(\d+\)$/.test(cell));
      for (const [id, grade] of Object.entries(grades)) {
        const cell = rows.find((row) => row.includes(id))?.[column];
        assertEquals(cell ? Number(cell) : null, grade, `${name}: ${id}`);
      }
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  }
}, NEEDS_C);
