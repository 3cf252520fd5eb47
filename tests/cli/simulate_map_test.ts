// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { InputError, LEVELS, simulate } from "../../lib/mod.ts";
import { run, testInFolder } from "../support/run.ts";

testInFolder(
  "with no start cell the first move is a guess; --games cuts a file short; a log is replaced whole",
  async (cwd) => {
    Deno.writeTextFileSync(
      `${cwd}/boards.jsonl`,
      '{"map":["1000","0000"]}\n'.repeat(5),
    );
    Deno.writeTextFileSync(`${cwd}/log`, "an older, longer log\n".repeat(100));
    const flags =
      "simulate --map boards.jsonl --games 2 --effort fast --log log --json";
    assertEquals(
      JSON.parse((await run("game", flags.split(" "), { cwd })).out).games,
      2,
    );
    assertEquals(
      Deno.readTextFileSync(`${cwd}/log`).trim().split("\n").map((line) =>
        JSON.parse(line)
      )
        .map(({ won, guesses, start, moves }) => [won, guesses, start, moves]),
      Array(2).fill([false, 1, null, [[0, 0]]]),
    );
  },
);

Deno.test("a simulation refuses an unknown rule for the first move, whoever plays", () => {
  const games = { level: LEVELS.tiny, seed: 1n, games: 1, first: "corner" };
  assertThrows(
    () => simulate(games, () => [0]),
    InputError,
    'first must be "safe"',
  );
});
