// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { assertFails } from "../support/failure.ts";
import { permittedTest } from "../support/permissions.ts";
import { ROOT, run, testInFolder } from "../support/run.ts";

permittedTest("without a terminal, screen points to menu", async () => {
  assertFails(await run("game", ["screen"]), 1, "terminal", "menu");
  assertFails(
    await run("game", ["screen", "--date", "2026-02-30"]),
    2,
    "--date",
  );
  assertFails(
    await run("game", ["screen", "--daily", "--seed", "1"]),
    2,
    "cannot be used with",
  );
  assertFails(
    await run("game", ["screen", "--code", "EC-7-7ZB"]),
    2,
    "not a valid board code",
  );
});

/** Plays a first move on a real terminal, from util-linux's `script`, and leaves. */
async function playAndLeave(data, leave, ...laterSteps) {
  const game =
    `'${Deno.execPath()}' run -q --allow-read='${data}' --allow-write='${data}' ` +
    `'${ROOT}game.ts' screen --date 2026-12-25 --level expert --data '${data}'`;
  const line =
    `stty rows 24 cols 80; sh -c "echo pid=\\$\\$; exec ${game}"; echo code=$?; stty -a`;
  const child = new Deno.Command("script", {
    args: ["-qec", line, "/dev/null"],
    env: { SHELL: "/bin/sh" },
    // A step that never comes must fail the test, and not hang it.
    signal: AbortSignal.timeout(30_000),
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const keyboard = child.stdin.getWriter();
  const type = (keys) => keyboard.write(new TextEncoder().encode(keys));
  const steps = [
    ["left", () => type(" p")],
    [
      "Paused",
      () => leave(type, +/pid=(\d+)/.exec(shown)[1]),
    ],
    ...laterSteps.map((
      [text, step],
    ) => [text, () => step(type, +/pid=(\d+)/.exec(shown)[1])]),
  ];
  let shown = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    shown += text;
    if (steps.length > 0 && shown.includes(steps[0][0])) {
      await steps.shift()[1]();
    }
  }
  await Promise.all([child.status, keyboard.close()]);
  return shown;
}

for (
  const [way, leave] of Object.entries({
    q: (type) => type("q"),
    "Ctrl+C": (type) => type("\x03"),
    SIGTERM: (_, pid) => Deno.kill(pid, "SIGTERM"),
    SIGHUP: (_, pid) => Deno.kill(pid, "SIGHUP"),
  })
) {
  testInFolder(`${way} restores the terminal and saves`, async (data) => {
    const shown = await playAndLeave(data, leave);
    for (
      const [mode, last] of [[1049, "l"], [25, "h"], [1000, "l"], [1002, "l"], [
        1006,
        "l",
      ], [
        7,
        "h",
      ]]
    ) {
      assertEquals(shown.split(`[?${mode}`).at(-1)[0], last, `mode ${mode}`);
    }
    assertStringIncludes(shown, "code=0");
    assertMatch(shown, / icanon .* echo /);
    const [{ name }] = Deno.readDirSync(`${data}/saves`);
    assert(
      Deno.readTextFileSync(`${data}/saves/${name}`).includes(
        '"seed":"20261225"',
      ),
    );
  }, { ignore: Deno.build.os !== "linux" });
}

testInFolder(
  "a suspend gives the terminal back, and the game takes it again",
  async (data) => {
    const goOn = async (_, pid) => {
      // The game stops itself a moment after it has restored the terminal.
      const state = () =>
        new Deno.Command("ps", { args: ["-o", "stat=", `${pid}`] }).output();
      while ((await state()).stdout[0] !== "T".charCodeAt(0));
      Deno.kill(pid, "SIGCONT");
    };
    const shown = await playAndLeave(
      data,
      (_, pid) => Deno.kill(pid, "SIGTSTP"),
      ["[?1049l", goOn],
      ["[?1049l\r\x1b[?1049h", (type) => type("q")],
    );
    assertEquals(shown.match(/(?<=1049)./g).join(""), "hlhl");
    assertEquals(shown.split("Paused").length, 3);
  },
  { ignore: Deno.build.os !== "linux" || /^2\.[78]\./.test(Deno.version.deno) },
);
