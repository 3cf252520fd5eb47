// @ts-nocheck: tests carry no annotations
import { assertEquals, assertStringIncludes } from "@std/assert";
import { assertFails } from "../support/failure.ts";
import { assertGolden } from "../support/golden.ts";
import { permittedTest } from "../support/permissions.ts";
import { command, run, testInFolder } from "../support/run.ts";

const POSITION = '{"mines":1,"board":["1.","..",".."]}';
const analyze = (input, ...flags) =>
  run("game", ["analyze", ...flags], { input, allow: [] });

permittedTest(
  "each line of JSON is answered before the next is sent",
  async () => {
    const child = command("game", ["analyze", "--json"], { allow: [] }).spawn();
    const [input, output] = [child.stdin.getWriter(), child.stdout.getReader()];
    const ask = async (line) => {
      await input.write(new TextEncoder().encode(`${line}\n`));
      return JSON.parse(new TextDecoder().decode((await output.read()).value));
    };
    const third = 1 / 3;
    assertEquals(await ask(POSITION), {
      safe: [[2, 0], [2, 1]],
      mined: [],
      probability: [[null, third], [third, third], [0, 0]],
      best: [2, 0],
      exact: true,
      winChance: 2 / 3,
    });
    assertEquals((await ask('{"mines":1,"board":[" 1F"]}')).best, null);
    await Promise.all([input.close(), output.cancel(), child.stderr.cancel()]);
    assertEquals((await child.status).code, 0);
  },
);

permittedTest(
  "a bad line gets an error, the stream goes on, and the exit code is 1",
  async () => {
    const cases = [
      ["{", "JSON"],
      ["[]", "object"],
      ["0 0 1", "give the name of its file"],
      ['{"board":["1."]}', '"mines"'],
      ['{"mines":1,"board":[]}', "1 to 1000 rows"],
      ['{"mines":1,"board":["1.","."]}', "row 1"],
      ['{"mines":1,"board":["9."]}', "cell 0,0"],
      ['{"mines":1,"board":["2."]}', "number at 0,0"],
      ['{"mines":3,"board":[".."]}', "cannot hold 3"],
    ];
    const { code, out } = await analyze(
      [...cases.map(([line]) => line), POSITION].join("\r\n"),
      "--json",
    );
    const replies = out.trim().split("\n").map((line) => JSON.parse(line));
    cases.forEach(([, cause], i) =>
      assertStringIncludes(replies[i].error, cause)
    );
    assertEquals([code, replies.at(-1).exact], [1, true]);
  },
);

permittedTest("golden analyses for people", async () => {
  const inputs = [
    "6x4x4\nHHHHHH\n12211H\n00001H\n00001H\n",
    "2x2x1\n1H\nHH\n",
    "0 0 0 0\n0 0 0 0\n0 0 1 0\n",
  ];
  const results = await Promise.all(
    inputs.map((input) => analyze(input, "--start", "0,0")),
  );
  assertGolden(
    results.map(({ out, err }) => out + err).join("\n"),
    "analyze.out",
  );
  const { code, err } = await analyze("2x1x1\n2H\n");
  assertEquals([code, err.includes("number at 0,0")], [1, true]);
});

testInFolder("a file of JSON may be laid out over lines", async (cwd) => {
  Deno.writeTextFileSync(
    `${cwd}/p.json`,
    JSON.stringify(JSON.parse(POSITION), null, 2),
  );
  const { out } = await run("game", ["analyze", "p.json", "--json"], { cwd });
  assertEquals(out, (await analyze(POSITION, "--json")).out);
});

permittedTest(
  "mapgen's no-guess boards are graded as they were asked for",
  async () => {
    const flags =
      "--level expert --seed 3 --logic medium --start 2,5 --3bv 150-160 --format jsonl --out -";
    const { out, err } = await run("mapgen", flags.split(" "));
    assertStringIncludes(err, "start at 2,5");
    const report = JSON.parse((await analyze(out, "--json")).out);
    assertEquals([
      report.start,
      report.logic,
      report["3bv"] >= 150 && report["3bv"] <= 160,
    ], [[2, 5], "medium", true]);
  },
);

const POST = "Any safe cell?\n```\n#####\n#####\n11211\n```\n";

testInFolder(
  "a position with no total gets its certain cells, and no chances",
  async (cwd) => {
    Deno.writeTextFileSync(`${cwd}/post.txt`, POST);
    const { out } = await run("game", ["analyze", "post.txt", "--json"], {
      cwd,
    });
    assertEquals(JSON.parse(out), {
      safe: [[1, 0], [1, 2], [1, 4]],
      mined: [[1, 1], [1, 3]],
      probability: null,
      best: [1, 2],
      exact: true,
    });
    const total = JSON.parse(
      (await analyze(POST, "--json", "--mines", "3")).out,
    );
    assertEquals(total.probability[0][0], 0.2);
    const [reading, , size] = (await analyze(POST)).out.split("\n");
    assertEquals(reading, 'Read as a position in which "#" is hidden.');
    assertStringIncludes(size, "no mine total");
  },
);

permittedTest(
  "--mines replaces a position's total, and must be a map's",
  async () => {
    const { out } = await analyze(POSITION, "--json", "--mines", "3");
    assertEquals(JSON.parse(out).mined, [[2, 0], [2, 1]]);
    assertFails(
      await analyze("0 1\n0 0\n", "--mines", "2"),
      1,
      "a map with 1 mine",
    );
    const impossible = await analyze(POST, "-", "--json", "--mines", "1");
    assertEquals([impossible.code, "error" in JSON.parse(impossible.out)], [
      1,
      true,
    ]);
  },
);

permittedTest(
  "a map with a mine at its centre is graded from a safe cell",
  async () => {
    const map =
      '{"map":["0000000","0000000","0000000","0001000","0000000","0000000","0000000"]}';
    const { start, noGuess } = JSON.parse(
      (await analyze(`${map}\n\x1a`, "--json")).out,
    );
    assertEquals([start, noGuess], [[1, 3], true]);
  },
);

permittedTest(
  "past a screenful the report is a summary, and --all gives the rest",
  async () => {
    const wide = (cols) => `${".".repeat(cols)}\n${"0".repeat(cols)}\n`;
    for (const cols of [30, 200]) {
      const [short, all] = await Promise.all([
        analyze(wide(cols)),
        analyze(wide(cols), "--all"),
      ]);
      assertStringIncludes(short.out, "--all");
      const told = ({ out }) =>
        new Set(out.split("Certain:")[1]?.match(/\b0,\d+/g)).size;
      assertEquals([told(short) <= 22, told(all)], [true, cols]);
    }
  },
);

permittedTest(
  "--explain adds the reasons, and a whole line is one of them",
  async () => {
    const input = '{"mines":4,"board":[".......",".......","..121.."]}';
    const [plain, explained] = await Promise.all(
      [[], ["--explain"]].map(async (flags) =>
        JSON.parse(
          (await run("game", ["analyze", "--json", ...flags], { input })).out,
        )
      ),
    );
    const reasons = [{
      pattern: "1-2-1",
      variant: "1-2-1",
      numbers: [[2, 2], [2, 3], [2, 4]],
      safe: plain.safe,
      mined: [[1, 2], [1, 4]],
      proof: [
        { numbers: [[2, 2], [2, 3]], safe: [[1, 1], [2, 1]], mined: [[1, 4]] },
        { numbers: [[2, 4]], safe: [[1, 3], [1, 5], [2, 5]], mined: [] },
        { numbers: [[2, 2]], safe: [], mined: [[1, 2]] },
      ],
    }];
    assertEquals(explained, { ...plain, reasons });
  },
);

permittedTest(
  "with --mines or -, each line of JSON is still answered at once",
  async () => {
    for (
      const [flags, first, replies] of [
        [["--mines", "1"], '{"mines":1,"board":["1.",', 1],
        [["-"], "{mines: 1}", 1],
        [["--mines", "1"], `oops\nagain\n${POSITION}`, 3],
      ]
    ) {
      const args = ["analyze", "--json", ...flags];
      const child = command("game", args, { allow: [] }).spawn();
      const input = child.stdin.getWriter(), output = child.stdout.getReader();
      const ask = async (lines, count = 1) => {
        await input.write(new TextEncoder().encode(`${lines}\n`));
        let text = "";
        while (text.split("\n").length <= count) {
          text += new TextDecoder().decode((await output.read()).value);
        }
        return JSON.parse(text.split("\n")[0]);
      };
      assertEquals("error" in await ask(first, replies), true);
      assertEquals("error" in await ask("# no JSON"), true);
      assertEquals((await ask(POSITION)).best, [2, 0]);
      await input.close();
      output.releaseLock();
      const { code, stderr } = await child.output();
      assertEquals([code, stderr.length], [1, 0]);
    }
  },
);
