// @ts-nocheck: tests carry no annotations
import { assertEquals, assertStringIncludes } from "@std/assert";
import { findMinefield, LEVELS, makeMap } from "../../lib/mod.ts";
import { utf16 } from "../support/boards.ts";
import { assertFails } from "../support/failure.ts";
import { assertGolden } from "../support/golden.ts";
import { permittedTest } from "../support/permissions.ts";
import { ROOT, run, testInFolder } from "../support/run.ts";

const allow = ["--allow-write=map.txt"];
const print = (flags, input) =>
  run("mapgen", [...flags.split(" "), "--out", "-"], { allow: [], input });

testInFolder(
  "golden map: a piped seed needs only write access to map.txt",
  async (cwd) => {
    Deno.writeTextFileSync(
      `${cwd}/map.txt`,
      "an older, longer file\n".repeat(20),
    );
    const { code, out, err } = await run("mapgen", [], {
      cwd,
      allow,
      input: "42 10",
    });
    assertEquals([code, out], [0, ""]);
    assertEquals(err, "Wrote map.txt: 9x10, 10 mines, seed 42.\n");
    assertGolden(Deno.readTextFileSync(`${cwd}/map.txt`), "seed-42.map");
  },
);

permittedTest("flags and standard input give the same map", async () => {
  const { out } = await print("--seed -5 --mines 7");
  assertEquals(out.match(/1/g).length, 7);
  assertEquals((await print("--seed=-5", "7")).out, out);
  assertEquals((await print("--rng std", utf16("-5\r\n007\r\n"))).out, out);
});

permittedTest(
  "a drawn seed is told, and makes the same board again",
  async () => {
    const { out, err } = await print("--level expert");
    const seed = /16x30, 99 mines, seed (\d+)/.exec(err)[1];
    assertEquals((await print(`--level expert --seed ${seed}`)).out, out);
  },
);

permittedTest("--safe keeps its cell free on a full board", async () => {
  const { out } = await print("--rows 2 --cols 3 --mines 5 --safe 1,0");
  assertEquals(out, "1 1 1 \n0 1 1 \n");
});

permittedTest("board i of --count is the board of seed + i", async () => {
  const flags = "--level tiny --format jsonl --seed";
  const lines = (await print(`${flags} 9007199254740991 --count 3`)).out.split(
    "\n",
  );
  assertEquals(lines.length, 4);
  assertEquals(`${lines[2]}\n`, (await print(`${flags} 9007199254740993`)).out);
  assertStringIncludes(lines[2], '{"seed":"9007199254740993","map":["');
});

testInFolder("many maps go to a file each, in a new folder", async (cwd) => {
  const args = "--seed 7 --mines 3 --count 2 --out class/map.txt".split(" ");
  assertEquals((await run("mapgen", args, { cwd })).code, 0);
  const { out } = await print("--seed 8 --mines 3");
  assertEquals(Deno.readTextFileSync(`${cwd}/class/map-8.txt`), out);
});

testInFolder("on any error the old map is untouched", async (cwd) => {
  Deno.writeTextFileSync(`${cwd}/map.txt`, "old");
  for (
    const [flags, input, code, cause] of [
      ["", "", 1, "ended before the seed"],
      ["", "42", 1, "ended before the number of mines"],
      ["", "1e1 10", 1, '"1e1"'],
      ["", "42 1.5", 1, '"1.5"'],
      ["", "42 0", 1, "1 to 90 mines, not 0"],
      ["", "42 91", 1, "1 to 90 mines, not 91"],
      ["--mines 90 --safe 0,0", "", 2, "1 to 89 mines"],
      ["--mines 9 --safe 9,0", "", 2, "0,0 to 8,9"],
      ["--mines 9 --rows 1001", "", 2, "1 to 1000"],
      ["--mines 9 --seed x", "", 2, "whole number"],
      ["--sed 1", "", 2, "--seed?"],
      ["--mines 9 --out other.txt", "", 1, "--allow-write=other.txt"],
    ]
  ) {
    const args = flags.split(" ").filter(Boolean);
    assertFails(await run("mapgen", args, { cwd, allow, input }), code, cause);
    assertEquals(Deno.readTextFileSync(`${cwd}/map.txt`), "old");
  }
});

permittedTest(
  "--uniform gives the library's board, and needs --no-guess",
  async () => {
    const flags = "--level expert --seed 3 --uniform";
    const options = { noGuess: true, uniform: true };
    assertEquals(
      (await print(`${flags} --no-guess`)).out,
      makeMap(findMinefield(LEVELS.expert, 3n, options)),
    );
    const { code, err } = await print(flags);
    assertEquals(code, 2);
    assertStringIncludes(err, "Add --no-guess");
  },
);

testInFolder(
  "a file-size limit is an error that leaves the old file, or none",
  async (cwd) => {
    // The limit is far above what Deno writes to its cache.
    const limited = async (count) => {
      const script = `ulimit -f 3000; exec "$@" --count ${count}`;
      const flags =
        "--seed 1 --rows 1000 --cols 1000 --mines 9 --format jsonl --out big"
          .split(" ");
      const { code, stderr } = await new Deno.Command("bash", {
        args: [
          "-c",
          script,
          "-",
          Deno.execPath(),
          "run",
          "-q",
          "--no-code-cache",
          "-RW",
          `${ROOT}mapgen.ts`,
          ...flags,
        ],
        cwd,
      }).output();
      assertFails(
        { code, err: new TextDecoder().decode(stderr) },
        1,
        "big",
        "too large",
      );
      return [...Deno.readDirSync(cwd)].map(({ name }) =>
        Deno.readTextFileSync(`${cwd}/${name}`)
      );
    };
    // One is held in memory, and one streamed.
    for (const count of [4, 6]) assertEquals(await limited(count), []);
    Deno.writeTextFileSync(`${cwd}/big`, "old");
    for (const count of [4, 6]) assertEquals(await limited(count), ["old"]);
  },
  { ignore: Deno.build.os === "windows" },
);
