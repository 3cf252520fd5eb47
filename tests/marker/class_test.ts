// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/board/errors.ts";
import { untried } from "../../lib/marker/assessment.ts";
import { makeCsv, parseCsv } from "../../lib/marker/class/csv.ts";
import {
  fileNamesFor,
  sortDownload,
} from "../../lib/marker/class/downloads.ts";
import { DEFAULT_RUBRIC, gradeOf } from "../../lib/marker/rubric.ts";
import { classTable } from "../../lib/ui/reports/mark_class.ts";

Deno.test("a download is sorted into students as each system names them", () => {
  const { students, skipped } = sortDownload([
    "Ann B_Lee_12_assignsubmission_file_/",
    "Bo Ng_13_assignsubmission_file_game.c",
    "Bo Ng_13_assignsubmission_file_my_gen.c",
    "Bo Ng_14_assignsubmission_file/",
    "doejo_LATE_501_9001_game_v2-1.c",
    "doejo_501_9002_notes.pdf",
    "anon_x7K2p_9003_game.py",
    "a10.c",
    "a2/",
    "grades.csv",
    "__MACOSX/",
    ".DS_Store",
  ].map((name) => ({
    name: name.replace("/", ""),
    isFolder: name.endsWith("/"),
  })));
  assertEquals(
    students.map(({ name, id, parts }) => [
      name,
      id,
      ...parts.filter(({ entry }) => !entry.isFolder).map((p) => p.original),
    ]),
    [
      ["a2", undefined],
      ["a10", undefined, "a10.c"],
      ["Ann B_Lee", "12"],
      ["anon_x7K2p", undefined, "game.py"],
      ["Bo Ng", "13", "game.c", "my_gen.c"],
      ["Bo Ng", "14"],
      ["doejo", "501", "game_v2.c", "notes.pdf"],
    ],
  );
  assertEquals(skipped, ["grades.csv"]);
});

Deno.test("each student's file name is safe and their own", () => {
  assertEquals(
    fileNamesFor(
      ["../x", "X", "con", "???", "Zoë Ö"].map((name) => ({ name })),
    ),
    ["x", "X-2", "student-con", "student-", "Zoë-Ö"],
  );
});

Deno.test("CSV keeps any cell, and none becomes a formula", () => {
  const rows = [["a,b", 'say "x"', "two\nlines"], ["-", "-1.5", ""]];
  assertEquals(parseCsv(makeCsv({ rows, delimiter: ";" })), {
    rows,
    delimiter: ";",
  });
  assertEquals(
    makeCsv({ rows: [["=1+1", "+x", "-x", " @x", "a;=b"]], delimiter: "," }),
    `'=1+1,'+x,'-x,' @x,"a;=b"\r\n`,
  );
  assertThrows(() => parseCsv('a,b\n"c,d'), InputError, "line 2");
});

Deno.test("the table tells two students of one name apart", () => {
  const grades = [["Ann", "7"], ["Ann", "8"], ["Bo", "9"]].map(([name, id]) =>
    gradeOf({ name, id }, untried("game", "why"), DEFAULT_RUBRIC)
  );
  assertEquals(classTable(grades).match(/^\S.*?(?= +\?)/gm), [
    "Ann (7)",
    "Ann (8)",
    "Bo",
  ]);
});

Deno.test("the table's columns line up after any name", () => {
  const grades = ["李小龍", "Zoe\u0308 Ng"].map((name) =>
    gradeOf({ name }, untried("game", "why"), DEFAULT_RUBRIC)
  );
  assertEquals(classTable(grades).match(/ +(?=\?)/g).map((s) => s.length), [
    7,
    7,
  ]);
});

const sorted = (names) =>
  sortDownload(names.map((name) => ({ name, isFolder: false }))).students.map((
    { name, id, parts, notes },
  ) => [name, id, ...parts.map(({ original }) => original), ...notes]);

Deno.test("Canvas's names may have underscores, and marks of a second upload", () => {
  assertEquals(
    sorted([
      "de_la_cruzana_LATE_7_90_game-7.c",
      "de_la_cruzana_LATE_7_91_map-0f8fad5b-d9cb-469f-a165-70867728950e.h",
      "anon_8_92_lab-2026.c",
      "LATE_anon_k3Xp9_93_game.c",
      "ngbo_9_text.html",
    ]),
    [
      ["anon", "8", "lab-2026.c"],
      ["anon_k3Xp9", undefined, "game.c", "The work was late."],
      ["de_la_cruzana", "7", "game.c", "map.h", "The work was late."],
      ["ngbo", "9", "text.html"],
    ],
  );
});

Deno.test("Blackboard's names give the user, and only the last attempt counts", () => {
  assertEquals(
    sorted([
      "Project_1_a_lee_attempt_2026-03-01-10-15-00.txt",
      "Project_1_a_lee_attempt_2026-03-02-09-00-00_new_game.c",
      "Project_1_a_lee_attempt_2026-03-01-10-15-00_game.c",
      "Project_1_20260018_attempt_2026-03-01-11-15-00_game.c",
      "Project_1_20260019_attempt_2026-03-01-11-15-00.txt",
    ]),
    [
      ["20260018", undefined, "game.c"],
      ["20260019", undefined],
      [
        "a_lee",
        undefined,
        "new_game.c",
        "There are 2 attempts, and the last one was marked.",
      ],
    ],
  );
});

Deno.test("the table shows the bonus apart, so it hides no failed check", () => {
  const { checks } = untried("game", "");
  const grade = gradeOf({ name: "Bo" }, {
    kind: "game",
    reveal: "cascade",
    win: "cleared",
    checks: checks.map(({ id }) => ({ id, passed: id !== "hints" })),
  }, DEFAULT_RUBRIC);
  assertEquals(classTable([grade]).split("\n")[1].split(/ +/), [
    "Bo",
    "85",
    "+15",
    "cascade",
    "cleared",
    "hints",
  ]);
});
