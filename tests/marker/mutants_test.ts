// @ts-nocheck: tests carry no annotations
// Each program here is a correct C program with one small change. It must lose
// exactly the checks that are named.

import { assert, assertEquals, assertMatch } from "@std/assert";
import { checkTheseLines, marksCsv } from "../../lib/ui/reports/mark_class.ts";
import { feedbackText } from "../../lib/ui/reports/mark_feedback.ts";
import { permittedTest } from "../support/permissions.ts";
import { changed, markFiles, needsCommands } from "../support/submissions.ts";

const NEEDS_GCC = needsCommands("gcc --version");
const markGame = (changes) =>
  markFiles({ "a.c": changed("habits/game.c", changes) });
const lostBy = ({ doubt, checks }) => [
  ...doubt ? [doubt] : [],
  ...checks.filter(({ passed }) => passed === false).map(({ id }) => id),
];
const loses = (ids, name, changes) =>
  permittedTest(
    `${name} costs ${ids.join(" and ") || "nothing"}`,
    async () => assertEquals(lostBy(await markGame(changes)), ids),
    NEEDS_GCC,
  );

const REFUSE = 'puts("Invalid Location");';
const COUNT = String.raw`printf("\nFlags left: %d\n", bombs - flags);`;
const HEADING = String.raw`printf("\n  0 1 2 3 4 5 6 7 8 9");`;
const CELL = `printf(" %c", lost && mines[i] ? '*' : cells[i]);`;
const BOARD = "r >= 0 && r < 9 && c >= 0 && c < 10";
const TEST = "if (r >= 0 &&";
const OPEN = 'cells[10 * r + c] = " 12345678"[n];';
const ADVICE = { '"Row? "': '"Row (an invalid location is asked again)? "' };
const swappedIn = (command) => ({
  [TEST]: `if (command == ${command}) { int t = r; r = c; c = t; } ${TEST}`,
});
const winIgnoring = (test) => ({
  "opened + bombs < 90": "!isWon()",
  "void draw(int lost) {": `int isWon(void) {
    for (int i = 0; i < 90; i++) if (!(${test}) && !mines[i] && (cells[i] == '.' || cells[i] == 'F')) return 0;
    return 1;
  }
  void draw(int lost) {`,
});
const cascadeWithin = (test) => ({
  "int main() {": `void spread(int r, int c) {
    if (!(${test})) return;
    int cell = (r + 9) % 9 * 10 + (c + 10) % 10, n = 0;
    if (cells[cell] != '.' || mines[cell]) return;
    r = cell / 10, c = cell % 10;
    for (int i = 0; i < 90; i++)
      n += mines[i] && i / 10 >= r - 1 && i / 10 <= r + 1 && i % 10 >= c - 1 && i % 10 <= c + 1;
    cells[cell] = " 12345678"[n];
    opened++;
    for (int i = 0; i < 9 && !n; i++) spread(r + i / 3 - 1, c + i % 3 - 1);
  }
  int main() {`,
  [`${OPEN}\n      opened++;`]: "spread(r, c);",
});

loses([], "advice about an invalid location, and a count of them", {
  ...ADVICE,
  "/* end */": 'printf("Invalid locations: %d", 0);',
  "if (command > 1) {":
    'if (command == 3) puts("That was no invalid location."); if (command > 1) {',
});
loses([], "a legend about losing, with a win in other words", {
  "/* draw */": 'puts("* = BOOM. If you hit a bomb, you lose!");',
  "/* end */":
    'if (opened + bombs == 90) puts("You hit a record. You lost 0 lives.");',
});
loses([], "a loss that speaks of winning", {
  "draw(1);":
    `draw(1); puts("You won't win like that. Games you won: 0. Next time, you win!");`,
});
loses([], "instructions that are printed again after the game", {
  "/* top */": 'void title(void) { puts("Open every safe cell - you win!"); }',
  "/* start */": "title();",
  "/* end */": "title();",
});
loses([], "the size of the board in words below it", {
  [COUNT]: String.raw`printf("\n9 rows and 10 columns of cells"); ${COUNT}`,
});
loses([], "a count between dashes, with zero in words", {
  [COUNT]: String
    .raw`printf(bombs == flags ? "\nNo flags left, %d cells open\n" : "\nFlags -%d-\n", bombs == flags ? opened : bombs - flags);`,
});
loses([], "a count after the prompt", {
  [COUNT]: String.raw`printf("\nMove %d\n", opened + 1);`,
  "int r, c, n = 0;": 'int r, c, n = 0; printf("(%d flags) ", bombs - flags);',
});
loses([], "a count beside the first row", {
  [COUNT]: 'puts("");',
  [CELL]: `${CELL} if (i == 9) printf("   Flags: %d", bombs - flags);`,
});
loses([], "Turbo C's console", {
  "/* top */": "#include <conio.h>\n#include <dos.h>\nint ink = YELLOW;",
  "/* draw */": "clrscr(); gotoxy(1, 1); textcolor(RED + BLINK); delay(9000);",
});
loses([], "a program's own textcolor and colours", {
  "/* top */":
    "#include <conio.h>\nenum { BLACK, RED };\nvoid textcolor(int c) {}",
  "/* draw */": "clrscr(); textcolor(RED);",
});

loses(["invalid-location"], "advice in place of the message", {
  ...ADVICE,
  [REFUSE]: "",
});
loses(["invalid-location"], "a missing test of the row that works by luck", {
  "char cells[90];": "char padded[200], *cells = padded + 50;",
  "r >= 0 && r < 9": "r >= 0",
});
loses(["invalid-location"], "a missing test of the column in Un-Flag", {
  "c >= 0 &&": "(c >= 0 || command == 3) &&",
});
loses(["invalid-location"], "refusing row 0, in a game with a cascade,", {
  ...cascadeWithin(BOARD),
  "opened + bombs < 90": "opened + bombs < 90 || flags < bombs",
  "if (r >= 0 && r < 9 && c >= 0 && c < 10 && cells":
    "if (r > 0 && r < 9 && c >= 0 && c < 10 && cells",
  "if (command == 4) break;":
    "if (command == 4) break; if (command > 4) command = 2;",
});
loses(
  ["reveal"],
  "a cascade that comes back at the other edge",
  cascadeWithin("r < 9 && c < 10"),
);
loses(["reveal"], "a Reveal that does nothing", { [OPEN]: "" });
loses(["win"], "a win that skips the first row", winIgnoring("i < 10"));
loses(["win"], "a win that skips the last column", {
  ...cascadeWithin(BOARD),
  ...winIgnoring("i % 10 == 9"),
});
loses(["board"], "a row too many", {
  [COUNT]: String.raw`printf("\n9 F ? ? ? ? ? ? ? ? ?"); ${COUNT}`,
});
loses(["board"], "a column too many", {
  [CELL]:
    `${CELL} if (i % 10 == 9) printf(" %c", i < 89 ? cells[i + 1] : '?');`,
});
loses(["board"], "a column number too many", { '8 9"': '8 9 10"' });
loses(["board"], "column numbers that are printed once", {
  [HEADING]: "",
  "/* start */": HEADING,
});
loses(["flags-left"], "a count that is wrong only when it is small", {
  "bombs - flags);": "bombs == flags ? 1 : bombs - flags);",
});
loses(["loss"], "a message of a win at a loss", {
  "/* end */": 'puts("Congratulations, you win!");',
});
loses(["loss"], "a bomb that is harmless once the flags are used up", {
  "else if (mines[10 * r + c])": "else if (mines[10 * r + c] && flags < bombs)",
});
loses(["loss"], "a bomb that counts as the last safe cell", {
  "else if (mines[10 * r + c])":
    "else if (mines[10 * r + c] && opened + bombs < 89)",
});
loses(["flag"], "a swap of row and column in Flag only", swappedIn(2));
loses(["unflag"], "a swap of row and column in Un-Flag only", swappedIn(3));
loses(["unflag"], "an Un-Flag that refuses every cell", {
  "command == 3 ? 'F'": "command == 3 ? 'f'",
});
loses(["flag"], "a bomb that a flag sets off", {
  "if (command > 1) {": "if (command > 1 && !mines[10 * r + c]) {",
});

const ANNOUNCED = {
  "/* end */": 'if (opened + bombs >= 90) puts("You win!");',
};
// These cascades treat the board as one long row, as C's memory does.
const spillingCascade = (test, outside) => ({
  ...cascadeWithin(test),
  "int cell = (r + 9) % 9 * 10 + (c + 10) % 10, n = 0;":
    `int cell = 10 * r + c, n = 0; if (cell < 0 || cell > 89) { ${outside} return; }`,
  "r = cell / 10, c = cell % 10;": "",
});
loses(
  ["reveal"],
  "a cascade that leaves its array and ends the game",
  { ...spillingCascade("c >= 0 && c < 10", "opened++;"), ...ANNOUNCED },
);
loses(["reveal"], "a cascade that leaves its array and misses the win", {
  ...spillingCascade("c >= 0 && c < 10", "opened--;"),
});
loses(["reveal"], "a cascade that spoils numbers beyond the last column", {
  ...spillingCascade("r >= 0 && r < 9 && c >= 0 && c <= 10", ""),
  "opened + bombs < 90": "opened + bombs < 90 || flags < bombs",
});
loses(["win"], "a cascade that counts its empty cells twice", {
  ...cascadeWithin(BOARD),
  'cells[cell] = " 12345678"[n];':
    'cells[cell] = " 12345678"[n]; opened += !n;',
  ...ANNOUNCED,
});
loses(["hints"], "a cascade that takes a 1 for an empty cell", {
  ...cascadeWithin(BOARD),
  " || mines[cell]) return;": ") return;",
  'cells[cell] = " 12345678"[n];': 'n *= n > 1; cells[cell] = " 12345678"[n];',
  "opened + bombs < 90": "opened + bombs != 90",
});
loses(["reveal"], "= for == in the test for a bomb", {
  "else if (mines[10 * r + c])": "else if (mines[10 * r + c] = 1)",
});
loses(["invalid-location"], "a shared test that looks at the wrong cell", {
  ...cascadeWithin(BOARD),
  "c < 10 && cells[10 * r + c]": "c < 10 && cells[(10 * c + r) % 90]",
});

permittedTest("a cascade that crashes at the edge gets no bonus", async () => {
  const grade = await markGame(
    spillingCascade("c >= 0 && c < 10", "*(volatile int *)0 = 0;"),
  );
  assertEquals(lostBy(grade), ["runs"]);
  assertEquals(grade.bonus, 5);
}, NEEDS_GCC);

const asksPerson = (name, reason, changes) =>
  permittedTest(
    `${name} needs a person`,
    async () => assertMatch((await markGame(changes)).doubt, reason),
    NEEDS_GCC,
  );
asksPerson("a Flag that tests one cell and changes another", /mixes up/, {
  "cells[10 * r + c] = command == 2":
    "cells[command == 2 ? (10 * c + r) % 90 : 10 * r + c] = command == 2",
});
asksPerson("a board of nine columns between ten bars", /9 rows of 9 cells/, {
  [CELL]: `printf(" |"); if (i % 10 < 9) ${CELL}`,
});

for (const isConfined of [true, false]) {
  permittedTest(
    `a generator that adds to the old map loses format (sandbox: ${isConfined})`,
    async () => {
      const files = { "a.c": changed("habits/generator.c", { '"w"': '"a"' }) };
      const grade = await markFiles(files, { kind: "generator", isConfined });
      assertEquals(lostBy(grade), ["format"]);
    },
    NEEDS_GCC,
  );
}

permittedTest("a long input is cut short in the feedback", async () => {
  const grade = await markGame({
    "opened + bombs < 90": "opened + bombs < 90 || opened > 50",
  });
  assertEquals(lostBy(grade), ["win"]);
  const text = feedbackText(grade);
  assertMatch(text, /The marker typed \d{3} lines\./);
  assert(text.split(/\s\/\s/).length < 20);
}, NEEDS_GCC);

permittedTest(
  "the teacher is told once about partly tested checks",
  async () => {
    const grade = await markGame({ [OPEN]: `if (r != 6) ${OPEN}` });
    const marked = ["a", "b"].map((name) => ({
      student: { notes: [] },
      grade: { ...grade, name },
    }));
    const list = checkTheseLines(marked, []).join("\n");
    assertEquals(list.match(/For 2 students, a fault stopped/g).length, 1);
    assertMatch(marksCsv(marked), /,partly tested\r?\n.*,runs board hints\b/);
  },
  NEEDS_GCC,
);
