// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { parseReplay, recordOfReplay } from "../../lib/mod.ts";
import { parseSave } from "../../lib/session/save_format.ts";
import { recordOf } from "../../lib/session/session.ts";
import { assertFails } from "../support/failure.ts";
import { permittedTest } from "../support/permissions.ts";
import { ROOT, run, testInFolder } from "../support/run.ts";

const MAP = "0 0 0 0 1 \n0 0 0 0 0 \n0 1 0 0 0 \n";

testInFolder(
  "a board goes through every format, and plays from each",
  async (cwd) => {
    const game = (...args) => run("game", args, { cwd, input: "1 0 0" });
    Deno.writeTextFileSync(`${cwd}/a.txt`, MAP);
    const { out } = await game("a.txt");
    const names = ["a.txt", "b.mbf", "c.tatham", "d.jsonl", "e.txt"];
    for (let i = 1; i < names.length; i++) {
      assertEquals((await game("convert", names[i - 1], names[i])).code, 0);
      Deno.copyFileSync(`${cwd}/${names[i]}`, `${cwd}/map.txt`);
      assertEquals((await game()).out, out);
    }
    assertEquals(Deno.readTextFileSync(`${cwd}/e.txt`), MAP);
  },
);

testInFolder(
  "what does not fit is refused, and the old file stays",
  async (cwd) => {
    const convert = (input, to) =>
      run("game", ["convert", "-", to], { cwd, input });
    Deno.writeTextFileSync(`${cwd}/b.mbf`, "old");
    assertFails(await convert("1".repeat(256), "b.mbf"), 1, "at most 255");
    assertFails(
      await convert('{"map":["01"]}\n{"map":["10"]}', "b.mbf"),
      1,
      "holds 2 boards",
    );
    assertFails(await convert(MAP, "b.png"), 2, "--format");
    assertEquals(Deno.readTextFileSync(`${cwd}/b.mbf`), "old");
  },
);

permittedTest("a player's name reaches the terminal as text", async () => {
  const input =
    "Player: a\x1b]0;x\x07\u009b2J\u202eb\nWidth: 2\nHeight: 1\nMines: 1\nBoard:\n0*\n0.00 lr (0 0)\n";
  const { out } = await run("game", ["replay", "-", "--review"], { input });
  assertStringIncludes(out, "played by a?]0;x??2J?b.");
  assertStringIncludes(out, "Won");
});

permittedTest("a stored game gives its board", async () => {
  const games = `${ROOT}tests/fixtures/data-v1/games`;
  const [name] = [...Deno.readDirSync(games)].map(({ name }) => name).sort();
  const { out } = await run("game", ["convert", `${games}/${name}`, "-"]);
  assertEquals(out, Deno.readTextFileSync(`${ROOT}tests/golden/menu/wide.map`));
});

testInFolder(
  "a stored game goes out as a replay, and a map cannot",
  async (cwd) => {
    const games = `${ROOT}tests/fixtures/data-v1/games`;
    const [name] = [...Deno.readDirSync(games)].map(({ name }) => name).sort();
    const stored = recordOf(
      parseSave(Deno.readTextFileSync(`${games}/${name}`)),
    );
    const untimed = ({ moves }) => moves.map(({ kind, cell }) => [kind, cell]);
    let from = `${games}/${name}`;
    for (const to of ["a.evf", "b.avf", "c.rawvf"]) {
      assertEquals((await run("game", ["convert", from, to], { cwd })).code, 0);
      const replay = parseReplay(Deno.readFileSync(`${cwd}/${to}`));
      assertEquals(untimed(recordOfReplay(replay)), untimed(stored));
      assertEquals(replay.origin.isBoardKnown, true);
      assertEquals(replay.origin.isConverted ?? false, to !== "a.evf");
      from = to;
    }
    const map = await run("game", ["convert", "-", "d.avf"], {
      cwd,
      input: MAP,
    });
    assertFails(map, 1, "only a board, not a replay");
    const log = await run("game", ["convert", "-", "a.evf"], {
      cwd,
      input: '{"game":0,"won":true,"map":["01"],"moves":[[0,0]]}\n',
    });
    assertFails(log, 1, "a log from simulate");
  },
);

testInFolder("a file of many boards may pass the limit of one", async (cwd) => {
  const line = `{"map":["${"01".repeat(500)}"],"note":"${"x".repeat(9000)}"}\n`;
  Deno.writeTextFileSync(`${cwd}/a.jsonl`, line.repeat(1800));
  const played = await run("game", ["a.jsonl"], { cwd });
  assertStringIncludes(
    played.err,
    "more than 1000 boards. Only the first is used",
  );
  assertEquals(
    (await run("game", ["convert", "a.jsonl", "a.jsonl"], { cwd })).code,
    0,
  );
  assertEquals(
    Deno.readTextFileSync(`${cwd}/a.jsonl`).split("\n").length,
    1801,
  );
});

testInFolder(
  "long output that fails on the way leaves the old file",
  async (cwd) => {
    const line = `{"map":${
      JSON.stringify(Array(1000).fill("01".repeat(500)))
    }}\n`;
    const convert = (input) =>
      run("game", ["convert", "-", "b.jsonl"], { cwd, input });
    Deno.writeTextFileSync(`${cwd}/b.jsonl`, "old");
    assertFails(await convert(`${line.repeat(5)}{"map":`), 1, "line 6");
    assertEquals(Deno.readTextFileSync(`${cwd}/b.jsonl`), "old");
    assertEquals((await convert(line.repeat(5))).code, 0);
    assert(Deno.readTextFileSync(`${cwd}/b.jsonl`) === line.repeat(5));
    assertEquals([...Deno.readDirSync(cwd)].length, 1);

    const flags =
      "--rows 1000 --cols 1000 --mines 1 --seed 1 --count 5 --format jsonl --out b.jsonl";
    const { code } = await run("mapgen", flags.split(" "), {
      cwd,
      allow: ["--allow-write=b.jsonl"],
    });
    const seeds = Deno.readTextFileSync(`${cwd}/b.jsonl`).trim().split("\n")
      .map((line) => JSON.parse(line).seed);
    assertEquals([code, seeds.join("")], [0, "12345"]);
  },
);

permittedTest("jsonl keeps the cell that --safe left free", async () => {
  const flags = "--seed 1 --mines 80 --safe 2,3 --format jsonl --out -";
  assertEquals(JSON.parse((await run("mapgen", flags.split(" "))).out).start, [
    2,
    3,
  ]);
});
