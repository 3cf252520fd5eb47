// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch } from "@std/assert";
import { splitWords } from "../../lib/cli/shared_flags/command_line.ts";
import { permittedTest } from "../support/permissions.ts";
import { ROOT, run, testInFolder } from "../support/run.ts";

const EMPTY_BOARD = Array(9).fill(".".repeat(9));
const FILES = {
  "small.json": '{"mines":1,"board":["1.","..",".."]}',
  "empty.json": JSON.stringify({ mines: 10, board: EMPTY_BOARD }),
  "small.mine": "2x3x1\n1H\nHH\nHH\n",
  "letters.txt": "1 z\nz z\nz z\n",
  "symbols.txt": "~ ~ ~\n~ % ~\n~ ~ ~\n",
  "corner.txt": "1 0 0\n0 0 0\n0 0 0\n",
  "broken.c": "This is not C, so int main() is never built.",
  "in/Di_4_assignsubmission_file_notes.txt": "No program.",
  "sheet.csv": "Identifier,Points\nParticipant 4,\n",
};
const HISTORY = `--data '${ROOT}tests/fixtures/data-v1'`;
const SIMULATE = "--games 3 --effort fast --workers 1";
const MENU = "--seed 1 --data data";
const FAILING_BUILD = `"'${Deno.execPath()}' eval throw(6*7e4)"`;

/**
 * For each command, a row is: a flag with its value, the other arguments, what
 * only a run with the flag prints, and any input.
 */
const EFFECTS = {
  analyze: [
    ["--effort fast", "small.json --json", /"exact":true}/],
    ["--first opening", "empty.json --json", /"best":\[[1-7],[1-7]\]/],
    ["--mines 3", "small.mine --json", /"mined":\[\[2,0\],\[2,1\]\]/],
    ["--hidden z", "letters.txt", /"z" is hidden/],
    ["--bomb ~", "symbols.txt --json", /"mines":8/],
    ["--start 2,1", "corner.txt --json", /"start":\[2,1\]/],
  ],
  convert: [["--bomb ~", "symbols.txt -", /1 1 1 \n1 0 1/]],
  drill: [
    ["--course", MENU, /Lesson 1 of 11/],
    ["--lesson 7", MENU, /Lesson 7 of 11: The 1-2\n/],
    ["--timed", MENU, /Time 3:00, score 0/],
    ["--mistakes", MENU, /No missed position/],
    ["--echo", MENU, /safe: oops\n/, "oops\n"],
  ],
  mapgen: [
    // After srand(1), Microsoft's rand() gives 41 and then 18467.
    ["--rng msvc", "--seed 1 --mines 1 --out -", /^(?:.*\n){5}(?:0 ){7}1/],
  ],
  mark: [
    ["--out elsewhere", "in", /feedback in elsewhere/],
    ["--both", "in", /Of 200/],
    ["--column Points", "in --sheet sheet.csv", /Wrote marks.upload.csv/],
    [`--build ${FAILING_BUILD}`, "broken.c", /420000/],
    ["--generator", "--cases cases", /Wrote \d cases/],
  ],
  menu: [
    [
      "--reveal single",
      "--map corner.txt --data data",
      /3 : \* \* 0/,
      "1\n3.3\n",
    ],
  ],
  replay: [[
    "--all",
    `--review ${HISTORY}`,
    /^1\. reveal 4,4: the first move/m,
  ], ["--figures", `--review ${HISTORY}`, /^Throughput +\d/m]],
  simulate: [
    [
      "--first opening",
      "--level beginner --games 1 --log -",
      /"start":\[[1-7],[1-7]\]/,
    ],
    ["--positions -", SIMULATE, /"probability"/],
    ["--review", SIMULATE, /With luck taken out/],
  ],
};

/** The other flags, under the name of the file that shows what they do. */
const TESTED_IN = {
  analyze: {
    analyze: "json explain all",
    reading: "reading",
    candidates: "candidates",
    clicks: "clicks",
  },
  convert: { convert: "format", reading: "reading" },
  drill: {
    drill: "pattern seed count json data",
    terminal_flags: "lines ascii",
  },
  mapgen: {
    mapgen: "seed level rows cols mines safe no-guess uniform count format out",
    analyze: "start logic 3bv",
  },
  mark: {
    mark: "json sheet rubric run single timeout cases rules",
    "../marker/sandbox": "no-sandbox",
  },
  menu: {
    reading: "reading",
    menu: "level no-guess mode map resume data echo",
    transcripts: "rows cols mines seed rules",
  },
  prompt: {
    transcripts: "rules reveal win echo",
    prompt: "map",
    reading: "reading",
  },
  replay: {
    reading: "reading",
    menu: "review last data",
    drill: "json",
    clicks: "fewest",
    bot: "game",
    terminal_flags: "ascii",
  },
  screen: {
    reading: "reading",
    terminal_flags:
      "level rows cols mines seed no-guess mode map resume data logic start code daily ascii",
    screen: "date",
  },
  simulate: {
    reading: "reading",
    simulate: "level games seed effort log workers shard json",
    simulate_mishaps: "rows cols mines timeout",
    bot: "map bot against",
  },
  stats: { menu: "json data", stats: "review" },
};

permittedTest("every flag of every command is listed with a test", async () => {
  for (const { name: file } of Deno.readDirSync(`${ROOT}lib/cli/commands`)) {
    const name = file.slice(0, -".ts".length);
    const { command } = await import(`../../lib/cli/commands/${file}`);
    const tested = [
      ...(EFFECTS[name] ?? []).map(([flag]) => /^--(\S+)/.exec(flag)[1]),
      ...Object.values(TESTED_IN[name]).flatMap((flags) => flags.split(" ")),
    ];
    assertEquals(tested.sort(), Object.keys(command.flags).sort(), name);
  }
});

for (const [name, rows] of Object.entries(EFFECTS)) {
  testInFolder(`each flag of ${name} changes what it prints`, async (cwd) => {
    Deno.mkdirSync(`${cwd}/in`);
    for (const [path, text] of Object.entries(FILES)) {
      Deno.writeTextFileSync(`${cwd}/${path}`, text);
    }
    const [program, ...words] = name === "mapgen" ? [name] : ["game", name];
    for (const [flag, others, effect, input] of rows) {
      const printed = async (line) => {
        const args = [...words, ...splitWords(line)];
        const allow = ["-RW", "--allow-run"];
        const { out, err } = await run(program, args, { allow, cwd, input });
        return out + err;
      };
      assertMatch(await printed(`${others} ${flag}`), effect);
      assert(!effect.test(await printed(others)), `the same without ${flag}`);
    }
  });
}
