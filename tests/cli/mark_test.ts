// @ts-nocheck: tests carry no annotations
import { assertEquals, assertMatch } from "@std/assert";
import {
  command as promptGame,
  playPromptGame,
} from "../../lib/cli/commands/prompt.ts";
import { flagsOf, memoryHost } from "../support/line_host.ts";
import { hasTool, permittedTest, variable } from "../support/permissions.ts";
import { ROOT, run, testInFolder } from "../support/run.ts";
import { put } from "../support/zips.ts";

const FIXTURES = `${ROOT}tests/fixtures/submissions`;
const allow = ["--allow-read", "--allow-write", "--allow-run"];
const mark = (args, cwd) => run("game", ["mark", ...args], { allow, cwd });
const linesOf = ({ out }) =>
  out.trim().split("\n").map((line) => JSON.parse(line));
const idsWith = ({ checks }, passed) =>
  checks.filter((check) => check.passed === passed).map(({ id }) => id);
const verdictOf = (
  line,
) => [line.reveal, line.win, idsWith(line, false), idsWith(line, null)];

const needs = (...tools) => ({ ignore: !tools.every(hasTool) });
/** Marking starts a program some forty times, which is slow for an interpreter. */
const IS_THOROUGH = Boolean(variable("THOROUGH"));

testInFolder(
  "a download becomes a table, feedback and a grade sheet",
  async (folder) => {
    const game = Deno.readTextFileSync(`${FIXTURES}/tabs.c`);
    put(folder, {
      "in/=Ann_1_assignsubmission_file_/work/game.c": game,
      "in/=Ann_1_assignsubmission_file_/gen.c": "int main() { return rand(); }",
      "in/Bo_2_assignsubmission_file_game.c": `#define HANG\n${game}`,
      "in/Cy_3_assignsubmission_file_game.c": `#define CRASH\n${game}`,
      "in/Di_4_assignsubmission_file_game.c": "int main() { oops }",
      "in/Ed_5_assignsubmission_file_game.c": String
        .raw`int main() { puts("\033]0;x\a\033[2Jhi\b"); }`,
      "sheet.csv": "Identifier,Grade\n" +
        [1, 2, 3, 4, 5].map((id) => `Participant ${id},\n`).join(""),
      "rubric.txt": "runs 30\n",
    });
    const { code, out } = await mark(
      [
        "in",
        "--sheet",
        "sheet.csv",
        "--rubric",
        "rubric.txt",
        "--timeout",
        "1",
      ],
      folder,
    );
    const written = (path) => Deno.readTextFileSync(`${folder}/marks/${path}`);
    assertEquals(code, 0);
    assertMatch(out, /^Bo +\d+ +(\+\d+ +)?cascade +cleared +runs/m);
    assertMatch(
      out,
      /^Di +\? .* needs a person$[^]*^ +Di: .*it does not build/m,
    );
    assertEquals(written("upload.csv").match(/(?<=\d,).*/g), [
      "135",
      "95",
      "100",
      "",
      "",
    ]);
    assertMatch(written("marks.csv"), /^'=Ann,1,135,120,/m);
    assertMatch(
      written("feedback/Cy-3.txt"),
      /After Un-Flag 3,7, the program crashes/,
    );
    assertMatch(written("feedback/Di-4.txt"), /game\.c:1:.*oops/);
    assertMatch(written("feedback/Ed-5.txt"), /program printed:\n +hi\?\n/);
    const { score, tests } = JSON.parse(
      written("gradescope/Bo-2/results.json"),
    );
    assertEquals([score, tests[0].status, tests[0].max_score], [
      95,
      "failed",
      30,
    ]);
  },
  needs("gcc"),
);

testInFolder(
  "C as Visual Studio wants it is built anywhere",
  async (folder) => {
    put(folder, {
      "gen.c": String.raw`#include <stdio.h>
      #include <stdlib.h>
      int main() {
        int seed, n, mines[90] = {0};
        FILE *file;
        scanf_s("%d %d", &seed, &n);
        for (srand(seed); n > 0;) {
          int row = rand() % 9, cell = 10 * row + rand() % 10;
          n -= !mines[cell];
          mines[cell] = 1;
        }
        if (fopen_s(&file, "map.txt", "w") != 0) return 1;
        for (int i = 0; i < 90; i++)
          fprintf_s(file, i % 10 < 9 ? "%d " : "%d \n", mines[i]);
      }`,
    });
    const [line] = linesOf(
      await mark(["--json", "--generator", "gen.c"], folder),
    );
    assertEquals(line.score, 100);
  },
  needs("gcc"),
);

permittedTest("games in Python and JavaScript get full marks", async () => {
  const [python, node] = await Promise.all([
    mark(["--json", "--", "python3", "-S", "boxes.py"], FIXTURES),
    mark(["--json", "cursor.cjs"], FIXTURES),
  ]);
  assertEquals(verdictOf(linesOf(python)[0]), ["single", "flagged", [], []]);
  assertEquals(verdictOf(linesOf(node)[0]), ["cascade", "flagged", [], []]);
}, IS_THOROUGH ? needs("python3", "node") : { ignore: true });

permittedTest("--run names the way to start a submission", async () => {
  const flags = [
    "--json",
    "--generator",
    "--single",
    "--run",
    "python3 -S {source}",
  ];
  const [line] = linesOf(await mark([...flags, FIXTURES]));
  assertEquals([line.name, line.score], ["submissions", 100]);
}, needs("python3"));

permittedTest(
  "our own generator gets full marks, by a relative path",
  async () => {
    const own = [Deno.execPath(), "run", "--allow-write=map.txt", "mapgen.ts"];
    const [line] = linesOf(
      await mark(["--json", "--generator", "--", ...own], ROOT),
    );
    assertEquals([line.name, line.score, line.max], ["mapgen", 100, 100]);
  },
);

testInFolder(
  "--cases needs no other program, and follows the rules that it is given",
  async (folder) => {
    for (
      const [name, rules] of Object.entries({
        basic: "--reveal single --win flagged",
        bonus: "--reveal cascade --win cleared",
        "bonus-reveal": "--reveal cascade --win flagged",
        "bonus-win": "--reveal single --win cleared",
      })
    ) {
      await run("game", ["mark", "--cases", folder, "--rules", name]);
      for (const file of Deno.readDirSync(folder)) {
        if (!file.name.endsWith(".map")) continue;
        const read = (extension) =>
          Deno.readTextFileSync(
            `${folder}/${file.name.replace(/map$/, extension)}`,
          );
        const host = memoryHost(read("in"), { "map.txt": read("map") });
        await playPromptGame(flagsOf(promptGame, rules.split(" ")), host);
        assertEquals(read("out"), host.output, `${name}: ${file.name}`);
      }
    }
  },
);

testInFolder(
  "--timeout says how long a silent program may take",
  async (folder) => {
    const { out } = await mark(
      ["--timeout", "0.05", "--", "sleep", "2"],
      folder,
    );
    // Under the default limit, it would have time to end by itself.
    assertMatch(out, /the program hangs/);
  },
  needs("sleep"),
);

testInFolder(
  "what cannot be marked is refused with its cause",
  async (folder) => {
    const refusals = [
      [run("game", ["mark", folder]), 1, /deno task mark/],
      [mark([folder]), 1, /no submission/],
      [mark(["no-such-folder"]), 1, /no such folder, file or program/],
      [
        mark(["--", "no-such-program", "x"]),
        1,
        /cannot start "no-such-program"/,
      ],
      [mark(["--timeout", "soon", folder]), 2, /--timeout must be/],
    ];
    for (const [result, expected, cause] of refusals) {
      const { code, err } = await result;
      assertEquals(code, expected);
      assertMatch(err, cause);
    }
  },
);

testInFolder(
  "a second run keeps the grades that were typed into the sheet",
  async (folder) => {
    put(folder, {
      "in/Di_4_assignsubmission_file_notes.txt": "No program.",
      "sheet.csv": "Identifier,Grade\nParticipant 4,\n",
    });
    const markAgain = () => mark(["in", "--sheet", "sheet.csv"], folder);
    const sheets = () =>
      [...Deno.readDirSync(`${folder}/marks`)].map(({ name }) => name).filter((
        name,
      ) => name.startsWith("upload")).sort()
        .map((
          name,
        ) => [
          name,
          Deno.readTextFileSync(`${folder}/marks/${name}`).match(/4,(.*)/)[1],
        ]);
    await markAgain();
    await markAgain();
    assertEquals(sheets(), [["upload.csv", ""]]);
    for (const grade of [55, 60]) {
      put(folder, {
        "marks/upload.csv": `Identifier,Grade\nParticipant 4,${grade}\n`,
      });
      assertMatch((await markAgain()).err, /kept as marks.upload-old-/);
    }
    assertEquals(sheets(), [["upload-old-1.csv", "55"], [
      "upload-old-2.csv",
      "60",
    ], ["upload.csv", ""]]);
  },
);
