// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/board/errors.ts";
import { untried } from "../../lib/marker/assessment.ts";
import { makeCsv, parseCsv } from "../../lib/marker/class/csv.ts";
import {
  fileNamesFor,
  sortDownload,
} from "../../lib/marker/class/downloads.ts";
import {
  fillGradeSheet,
  parseGradeSheet,
} from "../../lib/marker/class/grade_sheet.ts";
import { DEFAULT_RUBRIC, gradeOf } from "../../lib/marker/rubric.ts";
import { classTable } from "../../lib/ui/reports/mark_class.ts";

Deno.test("a download is sorted into students as each system names them", () => {
  const { submissions, skipped } = sortDownload([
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
    submissions.map(({ name, id, parts }) => [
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

const GRADES = [
  { name: "a", id: "12", score: 85, max: 100 },
  { name: "b", id: "13", score: 115, max: 100 },
  { name: "c", id: "14", score: 10, max: 100, doubt: "unreadable" },
  { name: "d", id: "99", score: 50, max: 100 },
];
const filled = (lines, column) =>
  fillGradeSheet(
    parseGradeSheet(lines.join("\n"), column),
    GRADES,
    () => "said",
  );
const linesOf = ({ text }) =>
  text.replace("\ufeff", "").trimEnd().split("\r\n");

Deno.test("Moodle's sheet is scaled and capped, and a doubt is left empty", () => {
  const header =
    "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments";
  const sheet = filled([
    header,
    'Participant 12,"Lee, A",,20.00,-,',
    "Participant 13,B,3,20.00,-,mine",
    "Participant 14,C,,20.00,-,",
    "Participant 112,E,,20.00,-,",
  ]);
  assertEquals(linesOf(sheet), [
    header,
    'Participant 12,"Lee, A",17,20.00,-,said',
    "Participant 13,B,20,20.00,-,mine",
    "Participant 14,C,,20.00,-,",
    "Participant 112,E,,20.00,-,",
  ]);
  assertEquals([sheet.filled, sheet.unlisted], [2, [GRADES[3]]]);
});

Deno.test("Moodle's sheet in another language takes --column", () => {
  const lines = ["ID;Name;Bewertung;Bestwertung", "Teilnehmer/in12;A;;10,00"];
  assertThrows(() => filled(lines), InputError, 'no column is headed "Grade"');
  assertEquals(
    linesOf(filled(lines, "bewertung"))[1],
    'Teilnehmer/in12;A;"8,5";"10,00"',
  );
});

Deno.test("Canvas's sheet gets its grades in the column that is meant", () => {
  const lines = [
    "Student,ID,Section,Quiz (7),Mines (8),Current Score",
    "    Points Possible,,,5,10.00,(read only)",
    "B,13,S,4,,80",
  ];
  assertEquals(linesOf(filled(lines, "mines"))[2], "B,13,S,4,11.5,80");
  assertThrows(() => filled(lines), InputError, "more than one column");
  assertThrows(() => filled(lines, "Mine"), InputError, "no column");
  assertEquals(linesOf(filled(["Student,ID,Section", "A,12,S"])), [
    "Student,ID,Section,Minesweeper",
    "A,12,S,85",
  ]);
  assertThrows(
    () => filled([lines[0], "Points\u00a0Possible,,,1e1,5,"], "Quiz"),
    InputError,
    'maximum grade is "1e1"',
  );
  assertThrows(() => filled(["name,mark", "a,1"]), InputError, "neither");
});

Deno.test("the table tells two students of one name apart", () => {
  const grades = [["Ann", "7"], ["Ann", "8"], ["Bo", "9"]].map(([name, id]) =>
    gradeOf({ name, id }, untried("game", "why"), DEFAULT_RUBRIC)
  );
  assertEquals(classTable(grades).match(/\S.*(?=: why)/g), [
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

Deno.test("a row gets only the grade whose whole number is its own", () => {
  const ids = [1, 2, 121, 212, 12];
  const sheet = filled([
    "Identifier,Grade",
    ...ids.map((id) => `Participant ${id},`),
  ]);
  assertEquals(linesOf(sheet).slice(1).map((line) => line.split(",")[1]), [
    "",
    "",
    "",
    "",
    "85",
  ]);
});

Deno.test("a grade is scaled from the rubric's own total", () => {
  const sheet = parseGradeSheet(
    "Identifier,Grade,Maximum Grade\nParticipant 1,,20",
  );
  const grades = [{ name: "a", id: "1", score: 90, max: 120 }];
  assertEquals(
    linesOf(fillGradeSheet(sheet, grades))[1],
    "Participant 1,15,20",
  );
});
