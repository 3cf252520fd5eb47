// @ts-nocheck: tests carry no annotations
// Every program here is correct on the student's own Windows computer.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { bytesOf } from "../../lib/marker/build/source_bytes.ts";
import { checkTheseLines } from "../../lib/ui/reports/mark_class.ts";
import { feedbackText } from "../../lib/ui/reports/mark_feedback.ts";
import { gradeJson } from "../../lib/ui/reports/mark_json.ts";
import { permittedTest, variable } from "../support/permissions.ts";
import {
  changed,
  LASTING,
  markFiles,
  needsCommands,
  problemsOf,
} from "../support/submissions.ts";

const game = (changes) => changed("habits/game.c", changes);
const generator = (changes) => changed("habits/generator.c", changes);
const READ = 'scanf("%d", &value);';
const WRONG_MAP = "1 1 1 1 1 1 1 1 1 1\n".repeat(9);
const inUtf16 = (text) =>
  new Uint8Array(
    Uint16Array.from(`\ufeff${text}`, (unit) => unit.charCodeAt(0)).buffer,
  );

/** `isSlow` tests run only with THOROUGH=1. */
function getsFullMarks(name, command, files, { isSlow, ...options } = {}) {
  permittedTest(
    `full marks for ${name}`,
    async () => {
      assertEquals(problemsOf(await markFiles(files(), options)), []);
    },
    isSlow && !variable("THOROUGH") ? { ignore: true } : needsCommands(command),
  );
}
const inC = (name, files, options) =>
  getsFullMarks(name, "gcc --version", files, options);
const inCpp = (name, files, options) =>
  getsFullMarks(name, "g++ --version", files, { isSlow: true, ...options });
const GENERATOR = { kind: "generator" };

const CONSOLE = {
  "/* top */": '#include <Windows.h>\n#include <CONIO.H>\n#include "StdLib.h"',
  "/* start */": `system("color 0A"); SetConsoleTitle(TEXT("Mines"));
    CONSOLE_CURSOR_INFO cursor = {1, FALSE};
    SetConsoleCursorInfo(GetStdHandle(STD_OUTPUT_HANDLE), &cursor);
    SYSTEMTIME now; GetLocalTime(&now); printf("%d\\n", now.wYear);
    RECT window; GetWindowRect(GetConsoleWindow(), &window);
    CONSOLE_FONT_INFOEX font; font.FontWeight = FW_NORMAL; wcscpy(font.FaceName, L"Consolas");
    switch (1) { case 1:_getch(); default:Sleep(9000); }
    while (_kbhit()) getch();`,
  "/* draw */": `system("CLS"); Sleep(max(5000, 1L));
    COORD corner = {0, 0};
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    SetConsoleCursorPosition(console, corner);
    SetConsoleTextAttribute(console, FOREGROUND_RED | BACKGROUND_INTENSITY);`,
  'puts("Invalid Location");':
    'puts("Invalid Location"); /* wait */ _getch(); system("pause>nul");',
  "/* end */": "while (!kbhit()) {}",
};
inC("the Windows console in C", () => ({ "a.c": game(CONSOLE) }));
inC("the Windows console with no sandbox", () => ({ "a.c": game(CONSOLE) }), {
  isConfined: false,
});
inCpp("the Windows console in C++", () => ({ "a.cpp": game(CONSOLE) }));

inC("a command that is read with getch", () => ({
  "a.c": game({
    'number("1. Reveal / 2. Flag / 3. Un-Flag / 4. Quit [1-4]? ")':
      `(printf("1. Reveal / 2. Flag / 3. Un-Flag / 4. Quit [1-4]? "), getche() - '0')`,
  }),
}));

inCpp("getch beside cin with its own buffer, and waits in any form", () => ({
  "a.cpp": game({
    "/* top */":
      "#include <iostream>\n#include <thread>\n#include <conio.h>\nusing namespace std;",
    "/* start */": `ios::sync_with_stdio(false);
      this_thread::sleep_for(10s); this_thread::sleep_for(chrono::milliseconds(abs(9000)));`,
    [READ]: "cin >> value;",
    'number("1. Reveal / 2. Flag / 3. Un-Flag / 4. Quit [1-4]? ")':
      `(printf("1. Reveal / 2. Flag / 3. Un-Flag / 4. Quit [1-4]? "), _getche() - '0')`,
  }),
}));

inC("timers, io.h, and a command that prints", () => ({
  "a.c": game({
    "/* top */": "#include <windows.h>\n#include <io.h>",
    "/* start */": `LARGE_INTEGER now; QueryPerformanceCounter(&now);
      boolean isLate = timeGetTime() > 0; _setmode(_fileno(stdout), _O_TEXT);
      if (_access("map.txt", 0) != 0 || _access("none.txt", 0) == 0) return 1;`,
    "/* draw */": 'system("echo off");',
    'printf("%s", question);':
      "WriteConsole(0, question, strlen(question), 0, 0);",
  }),
}), { isSlow: true });

getsFullMarks(
  "Python with cmd and an encoding of Windows",
  "python3 --version",
  () => ({
    "game.py": changed("submissions/boxes.py", {
      "mines = [[": `import subprocess
subprocess.run(["cmd", "/c", "cls"], check=True)
open("map.txt", encoding="ANSI").read()
mines = [[`,
    }),
  }),
  { isSlow: true },
);

inC("a map that is named by its full path", () => ({
  "a.c": game({ "map.txt": "C:\\\\Users\\\\Ann Lee\\\\Map.txt" }),
}));

const visualStudio = (extension) => ({
  [`Mines/Mines/Mines.${extension}`]: game({
    "#include <stdio.h>": '#include "StdAfx.h"\n#include "parts\\Ask.h"',
    "int main()": "void _tmain(int count, _TCHAR *words[])",
    'fopen("map.txt", "r");':
      'NULL; errno_t error = fopen_s(&file, ".\\\\Map.TXT", "r"); if (error) return;',
    [READ]: "value = ask();",
    'printf("\\nFlags left: %d\\n", bombs - flags);':
      `char digits[12], line[40];
      _itoa_s(bombs - flags, digits, _countof(digits), 10);
      strcpy_s(line, sizeof line, "\\nFlags left: "); strcat_s(line, 40, digits);
      printf_s("%s\\n", _strlwr(line));`,
  }),
  "Mines/Mines/stdafx.h":
    '#include "targetver.h"\n#include <stdio.h>\n#include <tchar.h>',
  "Mines/Mines/targetver.h": "#include <SDKDDKVer.h>",
  [`Mines/Mines/stdafx.${extension}`]: '#include "stdafx.h"',
  "Mines/Mines/Parts/ask.h": "int ask();",
  [`Mines/Mines/Parts/ask.${extension}`]: `#include "../stdafx.h"
    #include <stdlib.h>
    int ask() { char word[9]; int length; scanf_s("%8s%n", word, 9, &length); return atoi(word); }`,
  "Mines/Mines/Map.TXT": WRONG_MAP,
  "Mines/Mines/map.txt": WRONG_MAP,
  "Mines/Debug/Mines.exe": "MZ\0",
  "Mines/.git/old.c": "int main() { reveal(); }",
});
inC("a Visual Studio project in C", () => visualStudio("c"));
inCpp("a Visual Studio project in C++", () => visualStudio("cpp"));

inC("old C, and names that only Linux has", () => ({
  "a.c": game({
    "/* top */": `#include <stdlib.h>
      #include <string.h>
      typedef enum {false, true} bool;
      int index, later();
      int random(int most) { return most; }
      void read() {}
      inline int twice(int n) { return 2 * n; }`,
    "/* end */":
      "later(twice(index), 2); getch(); }\nint later(int a, int b) {",
  }),
}));
inC(
  "new C, where bool needs no header",
  () => ({ "a.c": game({ "/* top */": "bool won = false;" }) }),
);
inCpp("old C++, with a missing return and missing headers", () => ({
  "a.cpp": game({
    "/* top */":
      "#include <iostream>\nusing namespace std;\nint size; int greet() { size = INT_MAX; }",
    [READ]: "cin >> value; cin.sync();",
    "/* start */":
      'greet(); char text[9]; sprintf_s(text, "%d", size % 9); sprintf_s(text, 9, "a");',
  }),
}));

for (const flush of ["fflush(stdin)", "rewind(stdin)", "setbuf(stdin, NULL)"]) {
  inC(`${flush} that drops the rest of a line`, () => ({
    "a.c": game({
      'number("1. Reveal / 2. Flag / 3. Un-Flag / 4. Quit [1-4]? ")':
        `(printf("1. Reveal / 2. Flag / 3. Un-Flag / 4. Quit [1-4]? "), ${flush}, ${flush}, getchar() - '0')`,
    }),
  }));
}
inC("fflush(stdin) that does nothing", () => ({
  "a.c": game({ [READ]: `${READ} fflush(stdin); getchar();` }),
}));

inCpp("C++ in a file that is named as C", () => ({
  "a.c": game({
    "/* top */": "#include <iostream>",
    [READ]: "std::cin >> value;",
  }),
}));

inC("UTF-16", () => ({ "a.c": inUtf16(game()) }));
for (
  const [encoding, letter] of [
    ["Big5", "\xa5\x5c"],
    ["Shift-JIS", "\x95\x5c"],
    ["Windows-1252", "\xe9"],
  ]
) {
  inC(`text in ${encoding}`, () => ({
    "a.c": bytesOf(game({
      "opened++;": `// ${letter}\r\n opened++; puts("${letter}");`,
      '"\\nFlags left: %d\\n"': `"\\nFlags left: %d ${letter}\\n"`,
    })),
  }));
}

for (const isConfined of [true, false]) {
  const where = isConfined ? "" : ", with no sandbox";
  inC(`a generator that writes .\\Map.txt${where}`, () => ({
    "gen.c": generator({ "map.txt": ".\\\\Map.txt" }),
    "game.c": game(),
    "map.txt": WRONG_MAP,
  }), { ...GENERATOR, isConfined });
  inC(`a game that would find its own saved file${where}`, () => ({
    "a.c": game({
      "/* start */": 'if (fopen("save", "r")) return 0; fopen("save", "w");',
    }),
  }), { isConfined });
  permittedTest(
    `a generator's map is read even if it then hangs${where}`,
    async () => {
      const files = { "gen.c": generator({ "/* end */": "for (;;) {}" }) };
      const { checks } = await markFiles(files, {
        ...GENERATOR,
        isConfined,
        timeoutMs: 100,
      });
      assertEquals(checks.slice(0, 2).map(({ passed }) => passed), [
        false,
        true,
      ]);
    },
    needsCommands("gcc --version"),
  );
}

getsFullMarks(
  "Python with msvcrt, a venv and the map beside the script",
  "python3 --version",
  () => ({
    "src/game.py": bytesOf(
      changed("submissions/boxes.py", {
        "mines = [[":
          "import msvcrt, os, subprocess, time # \xa5\x5c\nmines = [[",
        '"map.txt"':
          'os.path.dirname(os.path.abspath(__file__)) + "\\\\Map.txt"',
        'input("~ MINES ~ Press Enter to start")': "msvcrt.getch()",
        "def draw():": 'def draw():\n    os.system("cls"); time.sleep(5)',
        'int(input("1. Reveal / 2. Flag / 3. Un-Flag / 4. Quit [1-4]? "))':
          'print("1. Reveal / 2. Flag / 3. Un-Flag / 4. Quit [1-4]? ") or int(msvcrt.getch())',
      }).replace(/[^\0-\xff]/g, (line) => line === "│" ? "|" : "-"),
    ),
    "src/map.txt": WRONG_MAP,
    "env/pyvenv.cfg": "",
    "env/Scripts/tool.py": "'reveal'",
  }),
  { isSlow: true },
);

getsFullMarks(
  "Java with a new Scanner for each number, in a renamed file",
  "javac -version",
  () => ({
    "Game-1.java": bytesOf(changed("habits/Game.java", {
      "/* draw */":
        'new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor(); // \xe9',
      "/* end */":
        "int wait = 9000; Thread.sleep(wait); java.util.concurrent.TimeUnit.SECONDS.sleep(10);",
      "map.txt": "src/map.txt",
    })),
  }),
  { isSlow: true },
);

getsFullMarks(
  "Node with a new readline for each question",
  "node --version",
  () => ({
    "gen.js": `async function ask() {
      const lines = require("readline/promises").createInterface(process.stdin, process.stdout);
      return Number(await lines.question("Number? ").finally(() => lines.close()));
    }
    (async () => {
      let random = await ask();
      const count = await ask(), mines = new Set();
      const rand = () => (random = random * 214013 + 2531011 >>> 0) >> 16 & 32767;
      while (mines.size < count) mines.add(rand() % 9 * 10 + rand() % 10);
      require("fs").writeFileSync("map.txt", Array.from({ length: 90 },
        (_, i) => +mines.has(i) + (i % 10 < 9 ? " " : " \\n")).join(""));
    })();`,
    "node_modules/other/index.js": "Math.random()",
  }),
  GENERATOR,
);

permittedTest("an exit code is no crash, but a signal is", async () => {
  const runs = async (end) =>
    (await markFiles({ "a.c": game({ "/* end */": end }) })).checks[0];
  assert((await runs("return 139;")).passed);
  assertMatch((await runs("*(volatile int *) 0 = 0;")).detail, /SIGSEGV/);
}, needsCommands("gcc --version"));

permittedTest(
  "an error names the student's file, and not our copy",
  async () => {
    const printed = async (files) =>
      (await markFiles(files)).checks[0].evidence.printed;
    assertMatch(
      await printed({ "game.py": "1 / 0" }),
      /File "game.py", line 1/,
    );
    const errors = await printed({ "game.c": "int main() { oops; }" });
    assertMatch(errors, /^game.c:1:.*oops/m);
    assert(!errors.includes("-Wno-"), errors);
  },
  needsCommands("gcc --version", "python3 --version"),
);

permittedTest("the marked version is named, and so is the other", async () => {
  const { markedFile, otherFiles, doubt } = await markFiles({
    "a.c": game({ "opened++;": "" }),
    "b.c": game(),
    "gen.c": generator(),
  });
  assertEquals([markedFile, otherFiles, doubt], ["b.c", ["a.c"], undefined]);
}, needsCommands("gcc --version"));

permittedTest("a game earns nothing as a generator", async () => {
  const { score, doubt } = await markFiles({ "a.c": game() }, GENERATOR);
  assertEquals([score, doubt], [
    0,
    'it holds no generator: "a.c" looks like a game',
  ]);
}, needsCommands("gcc --version"));

permittedTest(
  "a huge file is left out and named, and a huge source is refused",
  async () => {
    const huge = new Uint8Array(17 * 2 ** 20);
    const grade = await markFiles(
      { "gen.c": generator(), "demo.mp4": huge },
      GENERATOR,
    );
    assertEquals([grade.score, grade.tooLargeFiles], [100, ["demo.mp4"]]);
    assertMatch((await markFiles({ "a.c": huge })).doubt, /"a.c" is too large/);
  },
  needsCommands("gcc --version"),
);

permittedTest(
  "a program that needs a missing library is left for a person",
  async () => {
    const files = { "gen.py": "import random, not_installed" };
    assertMatch(
      (await markFiles(files, GENERATOR)).doubt,
      /library.*not_installed/,
    );
  },
  needsCommands("python3 --version"),
);

inC("gets and gets_s", () => ({
  "gen.c": generator({
    'scanf("%d %d", &seed, &n);':
      "char line[20]; seed = atoi(gets(line)); n = atoi(gets_s(line, 20));",
  }),
}), GENERATOR);

getsFullMarks("Python with libraries for colours", "python3 --version", () => ({
  "game.py": changed("submissions/boxes.py", {
    "mines = [[": `from colorama import *
from termcolor import colored, cprint
init(autoreset=True)
cprint(Fore.RED + colored("Hello", "red", attrs=["bold"]), "green")
mines = [[`,
  }),
}));

permittedTest(
  "a huge file is named even when there is no program",
  async () => {
    const grade = await markFiles({ "work.rar": new Uint8Array(17 * 2 ** 20) });
    const list = checkTheseLines([{ student: { notes: [] }, grade }], []);
    assertEquals(JSON.parse(gradeJson(grade)).tooLargeFiles, ["work.rar"]);
    for (const text of [feedbackText(grade), list.join(" ")]) {
      assertMatch(text, /"work.rar"\s+was\s+left\s+out/);
    }
  },
  LASTING,
);

permittedTest(
  "the feedback says that the map's folder was left out",
  async () => {
    const grade = await markFiles({
      "a.c": game({ "map.txt": "data/map.txt" }),
    });
    assertEquals(problemsOf(grade), []);
    assertMatch(feedbackText(grade), /names a folder for map.txt/);
  },
  needsCommands("gcc --version"),
);
