// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { openStore } from "../../lib/cli/files/store.ts";
import { begin } from "../support/keeping.ts";
import {
  GAME_COMMAND,
  NEEDS_LINUX,
  runLineOnTerminal,
  runOnTerminal,
} from "../support/pseudo_terminal.ts";
import { testInFolder } from "../support/run.ts";
import { dealt } from "../support/screens.ts";

const SCREEN = "screen --level beginner --data data";
const onLinux = (name, body) => testInFolder(name, body, NEEDS_LINUX);

onLinux("a terminal with wide glyphs is drawn again in ASCII", async (cwd) => {
  const lastFrame = async (answer) => {
    const shown = await runOnTerminal(SCREEN, cwd, [/\[6n[^]*quit/, answer], [
      /\[2J[^]*\[2J[^]*quit/,
      "q",
    ]);
    return shown.split("[2J").at(-2);
  };
  assertMatch(await lastFrame("\x1b[2;11R"), /^[\0-~]*Mines[\0-~]*$/);
  // Ctrl+L asks for the second frame, which a narrow terminal does not need.
  assertMatch(await lastFrame("\x1b[2;6R\f"), /[─-■]/);
});

onLinux(
  "TERM=dumb gets no escape code, and is pointed to menu",
  async (cwd) => {
    const game = `NO_COLOR= TERM=dumb ${GAME_COMMAND}`;
    const shown = await runLineOnTerminal(
      `${game} ${SCREEN}; ${game} menu --data data`,
      cwd,
      [/Exit/, "1\n5.5\nm\n0\n"],
    );
    assertMatch(shown, /TERM is "dumb"\)\s+Use ".*menu"[^]*Mines[^]*Bye/);
    assert(!shown.includes("\x1b"));
  },
);

onLinux("under a file size limit both games warn and go on", async (cwd) => {
  // Deno cannot open its own cache under the limit, so the game starts first.
  const limited = (args) =>
    `sh -c 'echo $$ > pid; exec "$@"' sh ${GAME_COMMAND} ${args}; echo =$?`;
  const setLimit = () => {
    const pid = Deno.readTextFileSync(`${cwd}/pid`).trim();
    const args = ["--pid", pid, "--fsize=0"];
    assert(new Deno.Command("prlimit", { args }).outputSync().success);
  };
  const screen = await runLineOnTerminal(
    `${limited(SCREEN)}; stty -a`,
    cwd,
    [/Mines/, " oo", setLimit],
    [/not saved|File|large/, "p"],
    [/Paused/, "q"],
  );
  assertMatch(screen, /not saved.*too large\.\s+=0[^]* icanon /);
  const menu = await runLineOnTerminal(limited("menu --data data"), cwd, [
    /Exit/,
    "1\nf 1.1\nf 1.2\n5.5\nm\n0\n",
    setLimit,
  ]);
  assertEquals(menu.match(/not saved/g).length, 1);
  assertMatch(menu, /Bye.\s+=0/);
  assertEquals([...Deno.readDirSync(`${cwd}/data/saves`)], []);
});

onLinux("the line to go on pastes back, from any folder", async (cwd) => {
  const name = `'a "b" $c'\\''s'`;
  const first = await runOnTerminal(
    `screen --level expert --data ${name}`,
    cwd,
    [/Mines/, " q"],
  );
  const [, args] = /To continue: deno task game (.*)/.exec(first);
  const second = await runOnTerminal(args, "/", [/Mines.*99/, "q"]);
  assertStringIncludes(second, args);
  // The board is erased before the terminal is given back.
  assertStringIncludes(second, "\x1b[2J\x1b[H\x1b[?1006l");
});

onLinux("a menu game left in sight sets no best time", async (cwd) => {
  const shown = await runOnTerminal("menu --level expert --data data", cwd, [
    /Exit/,
    "1\n5.5\nm\n0\n",
  ]);
  assertStringIncludes(shown, "cannot set a best time");
  const { session } = openStore(`${cwd}/data`, false).latestSave();
  assertEquals(session.known, "retry");
});

testInFolder(
  "the game saved last comes first after the clock is set back",
  (data) => {
    const store = openStore(data, true);
    const save = (seed) => store.save(begin(dealt("expert", {}, seed)));
    const tomorrow = new Date(Date.now() + 86_400_000);
    Deno.utimeSync(`${data}/${save(1n).name}`, tomorrow, tomorrow);
    save(2n);
    save(3n);
    const seeds = store.readableSaves().map(({ session }) => session.deal.seed);
    assertEquals(seeds, [3n, 2n, 1n]);
  },
);

onLinux("a worker finds the odds of a huge board", async (cwd) => {
  const shown = await runOnTerminal(
    "screen --rows 200 --cols 200 --mines 6000 --seed 1 --data data",
    cwd,
    [/Mines/, " oo\f"],
    [/Thinking[^]*elsewhere/, "q"],
  );
  assertStringIncludes(shown, "Saved.");
});
