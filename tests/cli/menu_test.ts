// @ts-nocheck: tests carry no annotations
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { assertFails } from "../support/failure.ts";
import { assertGolden, GOLDEN, transcriptsIn } from "../support/golden.ts";
import { permittedTest } from "../support/permissions.ts";
import { command, ROOT, run, testInFolder } from "../support/run.ts";

const cwd = `${GOLDEN}/menu`;

for (const { name, args, input } of transcriptsIn(cwd)) {
  testInFolder(`golden transcript of the menu game: ${name}`, async (data) => {
    const result = await run("game", [
      "menu",
      "--echo",
      "--data",
      data,
      ...args,
    ], { input, cwd });
    assertEquals([result.code, result.err], [0, ""]);
    assertGolden(result.out, `menu/${name}.out`);
  });
}

permittedTest("golden reports on a stored history", async () => {
  const data = ["--data", `${ROOT}tests/fixtures/data-v1`];
  const commands = [
    "stats",
    "stats --json",
    "replay --review",
    "replay --last 2",
  ];
  const results = await Promise.all(
    commands.map((line) => run("game", [...line.split(" "), ...data])),
  );
  assertGolden(
    results.map(({ out, err }) => out + err).join("\n"),
    "history.out",
  );
});

permittedTest(
  "without permission the game plays, and says once that nothing is kept",
  async () => {
    const { code, out, err } = await run("game", ["menu", "--level", "tiny"], {
      allow: [],
      input: "1\n2.2\nm\n1\n2.2\n",
    });
    assertEquals(code, 0);
    assertStringIncludes(out, "2 : * 1 *");
    assertMatch(err, /^Nothing is kept: .*--allow-env.*\n$/);
  },
);

testInFolder(
  "a game left at the end of input resumes, and then is recorded",
  async (data) => {
    const game = (line, input) =>
      run("game", [...line.split(" "), "--data", data], { input, cwd });
    assertFails(await game("menu --resume"), 1, "no saved game");
    assertFails(await game("replay"), 1, "no finished game");
    await game("menu --map wide.map", "1\n1.1\n");
    await game("menu --resume", "m\n0\n");
    assertStringIncludes(
      (await game("menu --resume", "1.12\n")).out,
      "You win!",
    );
    assertEquals(
      JSON.parse((await game("stats --json")).out).levels[0].wins,
      1,
    );
    assertFails(await game("menu --resume"), 1, "no saved game");
  },
);

testInFolder("the menu game's records are honest", async (data) => {
  const game = (line, input) =>
    run("game", [...line.split(" "), "--data", data], { input, cwd });
  await game("menu --map wide.map", "1\n1.1\nm\n1\n1.1\n1.1\n1.1\n1.12\n");
  const [level] = JSON.parse((await game("stats --json")).out).levels;
  assertEquals(
    [level.games, level.wins, level.bestTimes, level.meanEfficiency],
    [2, 1, [], 0.5],
  );
  assertFails(
    await game("menu --mode classic --no-guess"),
    2,
    "cannot be used with",
  );
  assertFails(await game("menu --mode no-guess --map wide.map"), 2, "--map");
});

testInFolder("--mode and --no-guess choose the game's mode", async (folder) => {
  for (
    const [flags, mode] of [["--mode fair", "fair"], ["--no-guess", "no-guess"]]
  ) {
    const data = `${folder}/${mode}`;
    const args = ["menu", "--seed", "1", "--data", data, ...flags.split(" ")];
    await run("game", args, { input: "1\n5.5\n" });
    const [{ name }] = Deno.readDirSync(`${data}/saves`);
    assertEquals(
      JSON.parse(Deno.readTextFileSync(`${data}/saves/${name}`)).mode,
      mode,
    );
  }
});

testInFolder("Ctrl+C at a prompt saves the game", async (data) => {
  const child = command("game", ["menu", "--map", "wide.map", "--data", data], {
    cwd,
  }).spawn();
  const input = child.stdin.getWriter();
  await input.write(new TextEncoder().encode("1\n1.1\n"));
  let shown = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    if ((shown += text).split("Move?").length === 3) child.kill("SIGINT");
  }
  assertStringIncludes(await new Response(child.stderr).text(), "Saved");
  assertEquals([
    (await child.status).code,
    [...Deno.readDirSync(`${data}/saves`)].length,
  ], [0, 1]);
  await input.close();
}, { ignore: Deno.build.os === "windows" });

permittedTest(
  "with no home folder, the advice is not a permission",
  async () => {
    const env = { HOME: "", XDG_DATA_HOME: "", APPDATA: "" };
    assertFails(
      await run("game", ["stats"], { env, allow: ["-R", "-E"] }),
      1,
      "is not set",
      "--data DIR",
    );
  },
);
