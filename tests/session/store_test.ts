// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertEquals,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import { FLAG } from "../../lib/board/view.ts";
import { decodeText, encodeText } from "../../lib/text/mod.ts";
import { InputError, LEVELS } from "../../lib/mod.ts";
import { DataFolder } from "../../lib/platform/data_folder.ts";
import { PlayerData } from "../../lib/session/player_data.ts";
import { makeSave, parseSave } from "../../lib/session/save_format.ts";
import {
  dealtSession,
  fixedSession,
  redo,
  restart,
  undo,
  withMove,
  withQuestionStep,
  withTime,
  withWasted,
} from "../../lib/session/session.ts";
import { Statistics } from "../../lib/session/records.ts";
import { Store } from "../../lib/session/store.ts";
import { fieldOf, forSeeds } from "../support/boards.ts";
import { permittedTest } from "../support/permissions.ts";
import { ROOT, testInFolder } from "../support/run.ts";
import { assertValueOrError, mutate } from "../support/samples.ts";

let games = 0;
const stamp = () => ({
  id: `game-${games++}`,
  date: "2026-01-02T03:04:05.000Z",
});
const storeIn = (path) => new Store(new DataFolder(path), stamp);
const begun = withMove(fixedSession(fieldOf("010")), {
  kind: "reveal",
  cell: 0,
});
const won = withMove(begun, { kind: "reveal", cell: 2 });

function randomSession(draw) {
  let session = dealtSession({
    level: LEVELS.beginner,
    seed: BigInt(draw(99)),
    first: "safe",
  }, {
    mode: draw(2) ? "classic" : "no-guess",
    known: [undefined, "seed"][draw(2)],
  });
  for (let steps = draw(15); steps > 0; steps--) {
    const move = {
      kind: ["reveal", "flag", "flag", "chord"][draw(4)],
      cell: draw(81),
    };
    const next = draw(5)
      ? withMove(withTime(session, draw(900)), move)
      : undo(session);
    session = typeof next === "object" ? next : withWasted(session, move);
    const flagged = session.game.cells.indexOf(FLAG);
    if (!draw(4)) session = withQuestionStep(session, flagged, true) ?? session;
  }
  return session;
}

Deno.test("a save holds the whole session, and a mutated one never crashes", () => {
  forSeeds(500, (draw) => {
    const session = randomSession(draw), text = makeSave(session);
    assertEquals(parseSave(text), session);
    assertValueOrError(() =>
      parseSave(decodeText(mutate(encodeText(text), draw)))
    );
  });
});

permittedTest("a data folder of version 1 opens whole", async () => {
  const store = storeIn(`${ROOT}tests/fixtures/data-v1`), results = [];
  assertEquals(
    await store.readHistory((result) => results.push(result)),
    undefined,
  );
  assertEquals(
    results.map((result) => store.finishedGame(result).game.status),
    ["won", "lost"],
  );
  const { game, deal, mode, moves, elapsed } = store.latestSave().session;
  assertEquals([deal.seed, mode, game.flags, moves.length, elapsed], [
    5n,
    "no-guess",
    1,
    2,
    61250,
  ]);
});

permittedTest("a data folder of version 2 opens whole", async () => {
  const playerData = new PlayerData(storeIn(`${ROOT}tests/fixtures/data-v2`));
  await playerData.loadRecords();
  assertEquals(
    playerData.records.recent.map((result) => [
      playerData.store.finishedGame(result).game.status,
      result.gaveUp,
      result.known,
      result.daily,
      result.clicks - result.moves,
    ]),
    [["playing", true, true, undefined, 0], [
      "won",
      false,
      false,
      "2026-12-25",
      1,
    ]],
  );
  // A checkout gives every file one time, so which save is the latest is open.
  const save = playerData.otherSaves().find(({ session }) =>
    session.mode === "classic"
  );
  const { mode, known, wasted, questioned } = playerData.resume(save);
  assertEquals([mode, known, wasted.length, questioned], [
    "classic",
    "seed",
    1,
    [0],
  ]);
  const [fair, graded] = playerData.otherSaves().map(({ session }) => session)
    .sort(
      (a, b) => a.mode < b.mode ? -1 : 1,
    );
  assertEquals([fair.mode, fair.fairSeed, graded.deal.logic], [
    "fair",
    9n,
    "medium",
  ]);
  assertEquals(
    playerData.progress.records.map(({ pattern, solved }) => [pattern, solved]),
    [["basic", 0], ["1-2-1", 1]],
  );
  assertEquals(playerData.progress.nextDue, "2026-12-25T17:10:00.000Z");
  assertEquals(playerData.loadSettings().theme, "classic");
  assertEquals(playerData.takeWarning(), undefined);
});

testInFolder(
  "a damaged or newer save is named, and never overwritten",
  (path) => {
    Deno.mkdirSync(`${path}/saves`);
    for (
      const [text, cause] of [
        [
          makeSave(begun).slice(0, 40),
          "a.json: the file is damaged: the text is not valid JSON",
        ],
        [
          makeSave(begun).replace('"version":2', '"version":3'),
          "a.json: a newer release",
        ],
      ]
    ) {
      Deno.writeTextFileSync(`${path}/saves/a.json`, text);
      const playerData = new PlayerData(storeIn(path));
      assertThrows(() => playerData.resume(), InputError, cause);
      assert(playerData.saveOrRecord(begun));
      playerData.saveOrRecord(won);
      assertEquals(Deno.readTextFileSync(`${path}/saves/a.json`), text);
    }
  },
);

testInFolder(
  "a finished game is recorded once, and its save goes",
  async (path) => {
    const store = storeIn(path),
      playerData = new PlayerData(store),
      results = [];
    for (const session of [begun, won, won, redo(undo(won))]) {
      playerData.saveOrRecord(session);
    }
    await store.readHistory((result) => results.push(result));
    assertEquals([results.length, store.latestSave()], [1, undefined]);
  },
);

testInFolder("a save resumed twice forks, and neither game is lost", (path) => {
  const [first, second] = [
    new PlayerData(storeIn(path)),
    new PlayerData(storeIn(path)),
  ];
  first.saveOrRecord(begun);
  second.resume();
  first.saveOrRecord(withTime(begun, 1000));
  second.saveOrRecord(withTime(begun, 2000));
  second.saveOrRecord(won);
  assertEquals(storeIn(path).latestSave().session.elapsed, 1000);
});

testInFolder(
  "a history line that was cut short costs only itself",
  async (path) => {
    const store = storeIn(path), results = [];
    store.addFinished(won);
    Deno.writeTextFileSync(`${path}/history.jsonl`, '{"version":1,"id', {
      append: true,
    });
    store.addFinished(won);
    assertStringIncludes(
      await store.readHistory((result) => results.push(result)),
      "line 2",
    );
    assertEquals(results.length, 2);
  },
);

Deno.test("a full disk is told once, and ends nothing", () => {
  const replace = () => {
    throw new InputError("No space left on device");
  };
  const playerData = new PlayerData(new Store({ replace }, stamp));
  assertEquals(playerData.saveOrRecord(begun), false);
  assertStringIncludes(playerData.takeWarning(), "No space left");
  playerData.saveOrRecord(won);
  assertEquals(playerData.takeWarning(), undefined);
});

function writer(job, path) {
  const args = [
    "run",
    "-q",
    `--allow-read=${path}`,
    `--allow-write=${path}`,
    `${ROOT}tests/support/writer.ts`,
    job,
    path,
  ];
  return new Deno.Command(Deno.execPath(), { args, stdout: "piped" }).spawn();
}

testInFolder(
  "killed 20 times while saving, the game leaves a whole save",
  async (path) => {
    const clocks = new Set();
    for (let kill = 0; kill < 20; kill++) {
      const child = writer("save", path), output = child.stdout.getReader();
      await output.read();
      await new Promise((resolve) => setTimeout(resolve, kill % 7));
      child.kill("SIGKILL");
      await Promise.all([child.status, output.cancel()]);
      clocks.add(storeIn(path).latestSave().session.elapsed);
    }
    assert(clocks.size > 1, "the kills never fell among the saves");
  },
);

testInFolder("games that finish at once lose no history", async (path) => {
  await Promise.all([1, 2, 3].map(() => writer("finish", path).output()));
  const ids = new Set();
  assertEquals(
    await storeIn(path).readHistory(({ id }) => ids.add(id)),
    undefined,
  );
  assertEquals(ids.size, 300);
});

Deno.test("records count streaks and bests, and leave out games with help", () => {
  const statistics = new Statistics();
  const game = {
    ...LEVELS.beginner,
    date: "d",
    reveal: "cascade",
    won: true,
    threeBV: 20,
    mode: "classic",
    clicks: 25,
  };
  for (
    const change of [
      { milliseconds: 10_000 },
      { milliseconds: 1, assisted: true },
      { milliseconds: 5000, clicks: 20 },
      { won: false },
      { milliseconds: 0 },
      { mode: "no-guess", won: false },
    ]
  ) statistics.add({ ...game, ...change });
  const [{ bestTimes, meanEfficiency, ...beginner }, other] = statistics.levels;
  assertEquals(beginner, {
    level: "beginner",
    games: 4,
    wins: 3,
    rate: 0.75,
    assisted: 1,
    streak: 1,
    bestStreak: 2,
    bestSpeed: 4,
    meanSpeed: 3,
    bestEfficiency: 1,
    trend: [10, 5, 0],
    noFlags: { wins: 0, bestTimes: [], bestSpeed: null },
  });
  assertEquals(bestTimes.map(({ seconds }) => seconds), [0, 5, 10]);
  assertEquals([meanEfficiency.toFixed(3), other.level], [
    "0.867",
    "beginner no-guess",
  ]);
});

testInFolder(
  "a restarted game is saved before its first move, and a new one is not",
  (data) => {
    const playerData = new PlayerData(storeIn(data));
    assertEquals(
      playerData.saveOrRecord(fixedSession(begun.game.field)),
      false,
    );
    assertEquals(playerData.saveOrRecord(restart(begun)), true);
    const { game, moves, known } = new PlayerData(storeIn(data)).resume();
    assertEquals([game.field.mined, moves, known], [
      begun.game.field.mined,
      [],
      "retry",
    ]);
  },
);
