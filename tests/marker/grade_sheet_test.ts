// @ts-nocheck: tests carry no annotations
import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { InputError } from "../../lib/board/errors.ts";
import { sortDownload } from "../../lib/marker/class/downloads.ts";
import {
  fillGradeSheet,
  isOnSheet,
  parseGradeSheet,
} from "../../lib/marker/class/mod.ts";

/** `work` maps each name in a download to its score, or to fields of its grade. */
function fill(lines, work, column) {
  const sheet = parseGradeSheet(lines.join("\n"), column);
  const { students } = sortDownload(
    Object.keys(work).map((name) => ({ name, isFolder: !name.includes(".") })),
    (name) => isOnSheet(sheet, name),
  );
  const marked = students.map((student) => {
    const score = work[student.parts[0].entry.name];
    const fields = typeof score === "number" ? { score } : score;
    return { student, grade: { max: 100, ...fields } };
  });
  const result = fillGradeSheet(sheet, marked, () => "said");
  return {
    ...result,
    rows: result.text.trimEnd().split("\r\n").slice(1),
    notes: result.notes.flat().join("\n"),
  };
}

const moodle = (name, id) => `${name}_${id}_assignsubmission_file`;
const MOODLE = "Identifier,Full name,Status,Grade,Maximum Grade," +
  "Grade can be changed,Last modified (grade),Feedback comments";

Deno.test("Moodle's sheet gets only sure grades, scaled and capped", () => {
  const { rows, filled, absent, notes } = fill([
    MOODLE,
    'Participant 12,"Lee, Ann",Submitted - 2 days late,,20.00,Yes,-,',
    "Participant 13,Bo,,3,20.00,Yes,-,- my own comment",
    "Participant 14,Cy,,,20.00,Yes,-,",
    "Participant 15,Di,,5,20.00,No,-,",
    "Participant 112,=Ed,,,20.00,Yes,-,",
  ], {
    [moodle("Ann Lee", 12)]: 85,
    [moodle("Bo", 13)]: 115,
    [moodle("Cy", 14)]: { score: 10, doubt: "unreadable" },
    [moodle("Di", 15)]: 50,
    [moodle("Fay", 1)]: 50,
  });
  assertEquals(rows, [
    'Participant 12,"Lee, Ann",Submitted - 2 days late,17,20.00,Yes,-,said',
    "Participant 13,Bo,,20,20.00,Yes,-,- my own comment",
    "Participant 14,Cy,,,20.00,Yes,-,",
    "Participant 15,Di,,5,20.00,No,-,",
    "Participant 112,'=Ed,,,20.00,Yes,-,",
  ]);
  assertEquals([filled, absent], [2, ["=Ed"]]);
  assertMatch(
    notes,
    /2 days late.*\n.*replaces the grade 3 with 20.*\n.*cannot be changed.*\n.*no row with the number 1\./,
  );
});

Deno.test("a group's grade goes to its members, in any language", () => {
  const body = [
    "P 11,Ann,,R&D_1,,100.00",
    "P 12,Bo,,Blue,,100.00",
    "P 13,Cy,,R&D_1,,100.00",
    "P 14,Di,,Green,,100.00",
    "P 15,Ed,,Default group,,100.00",
  ];
  const work = {
    [moodle("RD 1", 12)]: 90,
    [moodle("Blue", 13)]: 80,
    [moodle("Gone", 14)]: 70,
    "Default group_assignsubmission_file": 60,
  };
  for (
    const header of [
      "Identifier,Full name,Status,Group,Grade,Maximum Grade",
      "ID,Name,Status,Gruppe,Bewertung,Bestwertung",
    ]
  ) {
    const { rows, notes, absent } = fill([header, ...body], work);
    assertEquals(rows.map((row) => row.split(",")[4]), [
      "90",
      "80",
      "90",
      "",
      "60",
    ]);
    assertMatch(notes, /no such group/);
    assertEquals(absent, ["Di"]);
  }
});

Deno.test("a student's name in the marker's column is no group", () => {
  const { rows } = fill(
    [
      "ID,Name,Bewerter,Bewertung,Bestwertung",
      "P 1,Ann,,,10.0",
      "P 2,Bo,Ann,,10.0",
    ],
    { [moodle("Ann", 1)]: 90 },
    "Bewertung",
  );
  assertEquals(rows, ["P 1,Ann,,9,10.0", "P 2,Bo,Ann,,10.0"]);
});

Deno.test("full marks that hide a failed check are pointed out", () => {
  const notesFor = (base) =>
    fill(["Identifier,Grade", "P 1,"], {
      [moodle("Ann", 1)]: { base, score: base + 15 },
    }).notes;
  assertMatch(notesFor(85), /only because of the bonus/);
  assertEquals([notesFor(100), notesFor(80)], ["", ""]);
});

Deno.test("an older Moodle names each member of a group", () => {
  const { rows } = fill(
    ["Identifier,Full name,Group,Grade", "Participant 11,Ann Lee,Red,"],
    { [moodle("Red-Ann Lee", 11)]: 90 },
  );
  assertEquals(rows, ["Participant 11,Ann Lee,Red,90"]);
});

Deno.test("a row whose match is not certain is left out, and named", () => {
  const plain = ["Identifier,Full name,Grade", "Participant 12,Bo Ng,"];
  const groups = ["Identifier,Group,Grade", "P 1,A/B,", "P 2,AB,", "P 3,C,"];
  for (
    const [lines, work, reason] of [
      [plain, { [moodle("Team Red", 12)]: 90 }, /12 is Bo Ng/],
      [plain, { [moodle("A", 12)]: 90 }, /12 is Bo Ng/],
      [plain, { "ngbo_12_5_game.c": 90 }, /not named as Moodle/],
      [groups, { [moodle("AB", 7)]: 90 }, /two groups/],
      [
        groups,
        { [moodle("C", 7)]: 90, [moodle("C", 8)]: 90 },
        /another submission/,
      ],
    ]
  ) {
    const { text, notes, unmatched } = fill(lines, work);
    assertMatch(notes, reason);
    assertEquals([text.includes("90"), unmatched.length], [
      false,
      Object.keys(work).length,
    ]);
  }
});

Deno.test("anonymous marking in Moodle matches by number", () => {
  const { rows } = fill(
    ["ID,Status,Bewertung,Bestwertung", 'Teilnehmer/in12,x,,"10,00"'],
    { [moodle("Teilnehmerin", 12)]: 85 },
  );
  assertEquals(rows, ['Teilnehmer/in12,x,"8,5","10,00"']);
});

Deno.test("Moodle's columns are found in another language, comments too", () => {
  const header = "ID;Name;Bewertung;Bestwertung;Änderbar;Abgabe;Bewertet";
  const row = "Teilnehmer/in12;Zoë;;10,00;Ja;Montag, 2. März 2026, 10:37;-";
  const work = { [moodle("Zoe\u0308", 12)]: 85 };
  const filled =
    'Teilnehmer/in12;Zoë;"8,5";"10,00";Ja;"Montag, 2. März 2026, 10:37";-';
  assertEquals(fill([header, row], work).rows, [filled]);
  assertEquals(fill([header, row], work, "bewertung").rows, [filled]);
  assertEquals(fill([`${header};Kommentar`, `${row};`], work).rows, [
    `${filled};said`,
  ]);
  const locked = fill([header, row.replace("Ja", "Nein")], work);
  assertEquals(locked.filled, 0);
  assertMatch(locked.notes, /cannot be changed/);
});

Deno.test("a sheet that cannot take the grades is refused", () => {
  const german = ["ID,Name,Bewertung,Skala", 'Teilnehmer 1,A,,"gut\nschlecht"'];
  for (
    const [lines, cause, column] of [
      [["Identifier,Grade,Scale", 'Participant 1,,"1\n2"'], "scale of words"],
      [german, "scale of words", "Bewertung"],
      [german, 'no column has the heading "Grade"'],
      [[MOODLE, "Participant 1"], 'not from "Status"', "Status"],
      [["Identifier,Name,Grade", "Participant 1,Lee, Ann,5"], "more cells"],
      [["Identifier,Grade,Maximum Grade", 'P 1,,"1,000"'], "two ways"],
      [["Identifier,Grade,Maximum Grade", "P 1,,20", "P 2,,5"], "in another"],
      [["Identifier,Grade"], "no student"],
      [["name,mark", "a,1"], "neither"],
      [CANVAS, "more than one column"],
      [CANVAS, "no column", "Mine"],
    ]
  ) assertThrows(() => fill(lines, {}, column), InputError, cause);
});

const CANVAS = [
  "Student,ID,SIS Login ID,Section,Notes,Quiz (7),Mines (8),Current Score",
  ",,,,,,Manual Posting,",
  "    Points Possible,,,,,5,10.00,(read only)",
  '"Lee, Ann",101,al,S,hi,4,,80',
  '"Ng, Bo",102,bn,S,,3,EX,80',
  '"Roy, Cy",103,cr,S,,2,6,80',
  '"Fox, Di",104,df,S,,1,,80',
  '"Student, Test",105,x,S,,,,0',
];

Deno.test("Canvas gets one assignment's column, and only rows with a new grade", () => {
  const { text, notes, absent } = fill(CANVAS, {
    "leeann_101_1_game.c": 115,
    "ngbo_102_2_game.c": 50,
    "roycy_103_3_game.c": { score: 10, doubt: "unreadable" },
  }, "mines");
  assertEquals(text.split("\r\n"), [
    "Student,ID,SIS Login ID,Section,Mines (8)",
    "    Points Possible,,,,10.00",
    '"Lee, Ann",101,al,S,11.5',
    "",
  ]);
  assertMatch(notes, /Ng, Bo is excused/);
  assertEquals(absent, ["Fox, Di"]);
});

Deno.test("Canvas's maximum is read in any locale, or refused", () => {
  const scaled = (maximum, gap = ",") =>
    fill(
      [
        "LastName,FirstName,ID,Section,M (8)",
        "Points Possible,,,,MAX",
        "Lee,Ann,1,S,",
      ]
        .map((line) =>
          line.replaceAll(",", gap).replace("MAX", `"${maximum}"`)
        ),
      { "leeann_1_2_game.c": 85 },
    ).rows.map((row) => row.split(gap).at(-1));
  for (
    const maximum of ["1,000", "1,000.00", "1\u202f000,00", "1'000.00", "1000"]
  ) {
    assertEquals(scaled(maximum), ["1000.00", "850"], maximum);
  }
  assertEquals(scaled("1.000,00", ";"), ["1000.00", "850"]);
  assertEquals(scaled("1.000", ";"), ["1000.00", "850"]);
  assertEquals(scaled("10,00", ";"), ["10.00", '"8,5"']);
  for (const maximum of ["1.000", "1e1", "0", "1,00,0"]) {
    assertThrows(() => scaled(maximum), InputError, "the maximum grade");
  }
});

Deno.test("the sheet decides between two readings of a Canvas name", () => {
  const { text } = fill(
    ["Student,ID,Section", "Bo,2,S", "Lee_2,7,S", "Ng,8,S", "Cy,91,S"],
    { "lee_2_7_90_game.c": 85, "ng_8_91_2_game.c": 70 },
  );
  assertEquals(
    text,
    "Student,ID,Section,Minesweeper\r\nLee_2,7,S,85\r\nNg,8,S,70\r\n",
  );
});

Deno.test("a row gets only the grade whose whole number is its own", () => {
  const { rows } = fill(
    ["Identifier,Grade", ...[1, 2, 121, 212, 12].map((id) => `P ${id},`)],
    { [moodle("Ann", 12)]: 85 },
  );
  assertEquals(rows.map((row) => row.split(",")[1]), ["", "", "", "", "85"]);
});

Deno.test("a grade is scaled from the rubric's own total", () => {
  const { rows } = fill(
    ["Identifier,Grade,Maximum Grade", "Participant 1,,20.000"],
    { [moodle("Ann", 1)]: { score: 90, max: 120 } },
  );
  assertEquals(rows, ["Participant 1,15,20.000"]);
});
