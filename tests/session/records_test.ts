// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertEquals,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import { InputError, LEVELS } from "../../lib/mod.ts";
import { makeCode, parseCode } from "../../lib/session/board_code.ts";
import { dailySession, dayAfter } from "../../lib/session/daily.ts";
import { PlayerData } from "../../lib/session/player_data.ts";
import { efficiencyOf, efficiencyText } from "../../lib/coach/mod.ts";
import {
  dealtSession,
  fixedSession,
  redo,
  restart,
  undo,
  withHelp,
  withMove,
  withTime,
  withWasted,
} from "../../lib/session/session.ts";
import { DEFAULT_SETTINGS } from "../../lib/session/settings.ts";
import { fieldOf, forSeeds } from "../support/boards.ts";
import { begin, clear, memoryStore, TODAY } from "../support/keeping.ts";

const dealt = (setup) =>
  dealtSession({ level: LEVELS.beginner, seed: 3n, first: "opening" }, setup);
const daily = (day) => ({ day, level: LEVELS.beginner, mode: "no-guess" });
const levelOf = (playerData) => playerData.records.statistics.levels[0];

Deno.test("a game given up is a loss, but only after its first reveal", () => {
  const playerData = new PlayerData(memoryStore()), begun = begin(dealt());
  const flagged = withMove(dealt(), { kind: "flag", cell: 0 });
  for (const session of [flagged, clear(begun), begun]) {
    playerData.saveOrRecord(session);
    playerData.giveUp(session);
  }
  const { games, wins, streak } = levelOf(playerData);
  assertEquals([games, wins, streak], [2, 1, 0]);
  assertEquals(playerData.records.recent.map(({ gaveUp }) => gaveUp), [
    true,
    false,
  ]);
  assertEquals(playerData.store.latestSave(), undefined);
});

Deno.test("a board that may be known counts as a game, and sets no best", () => {
  const playerData = new PlayerData(memoryStore()),
    honest = clear(begin(dealt()), 500);
  const isBest = (session) =>
    playerData.records.isBestTime(playerData.finish(session));
  assert(isBest(honest));
  const { bestSpeed } = levelOf(playerData);
  for (
    const known of [
      dealt({ known: "seed" }),
      fixedSession(honest.game.field),
      restart(honest),
    ]
  ) assert(!isBest(clear(begin(known), 1)));
  const level = levelOf(playerData);
  assertEquals([level.wins, level.bestTimes.length, level.bestSpeed], [
    4,
    1,
    bestSpeed,
  ]);
  assert(!isBest(clear(begin(dealt()), 500)), "a tie is no new best");
  assert(isBest(clear(begin(dealt()), 499)));
});

Deno.test("wasted clicks lower the efficiency, which rounds halves up", () => {
  const playerData = new PlayerData(memoryStore());
  const begun = begin(fixedSession(fieldOf("010")));
  playerData.saveOrRecord(clear(withWasted(begun, { kind: "chord", cell: 0 })));
  assertEquals(levelOf(playerData).meanEfficiency, 2 / 3);
  assertEquals(efficiencyText(efficiencyOf(29, 200)), "15%");
});

Deno.test("a new move ends what could be redone", () => {
  const flag = (session, cell) => withMove(session, { kind: "flag", cell });
  const taken = undo(flag(fixedSession(fieldOf("0100")), 0));
  assertEquals(redo(taken).game.flags, 1);
  assertEquals(redo(flag(taken, 3)), undefined);
});

Deno.test("only the first try at a daily board, on its day, is unknown", async () => {
  const store = memoryStore(), playerData = new PlayerData(store);
  const known = (playerData, day) =>
    playerData.tryDaily(daily(day), TODAY).known;
  assertEquals([known(playerData, TODAY), known(playerData, "2026-12-24")], [
    undefined,
    "seed",
  ]);
  const begun = begin(playerData.tryDaily(daily(TODAY), TODAY));
  playerData.saveOrRecord(begun);
  assertEquals(known(new PlayerData(store), TODAY), "retry");
  playerData.giveUp(begun);
  const later = new PlayerData(store);
  await later.loadRecords();
  later.saveOrRecord(clear(begin(later.tryDaily(daily(TODAY), TODAY))));
  assertEquals([levelOf(later).wins, later.records.daily.streak(TODAY)], [
    1,
    0,
  ]);
});

Deno.test("a daily streak runs over month ends, and waits for today", () => {
  const playerData = new PlayerData(memoryStore()),
    { daily: tries } = playerData.records;
  for (const days of [0, 1, 2, 4, 5]) {
    playerData.saveOrRecord(
      clear(begin(dailySession(daily(dayAfter("2026-11-29", days))))),
    );
  }
  assertEquals(
    ["01", "02", "03", "04", "05", "06"].map((day) =>
      tries.streak(`2026-12-${day}`)
    ),
    [3, 3, 1, 2, 2, 0],
  );
  assertEquals(tries.bestStreak, 3);
});

Deno.test("a daily win with help, or on a known board, keeps no streak", () => {
  const streakAfter = (session) => {
    const playerData = new PlayerData(memoryStore());
    assert(playerData.finish(clear(begin(session))).won);
    return playerData.records.daily.streak(TODAY);
  };
  const board = dailySession(daily(TODAY));
  assertEquals(
    [board, withHelp(board), { ...board, known: "seed" }, restart(begin(board))]
      .map(streakAfter),
    [1, 0, 0, 0],
  );
});

Deno.test("only the daily challenge's own mode and levels keep a streak", () => {
  const playerData = new PlayerData(memoryStore());
  for (
    const change of [{ mode: "classic" }, {
      level: { rows: 9, cols: 9, mines: 5 },
    }]
  ) {
    const won = clear(begin(dailySession({ ...daily(TODAY), ...change })));
    assertEquals(playerData.finish(won).daily, TODAY);
  }
  assertEquals(playerData.records.daily.streak(TODAY), 0);
});

Deno.test("a restart makes a board known if anything of it was seen", () => {
  const fresh = dealt({ start: 40 }), flag = { kind: "flag", cell: 0 };
  assertEquals(
    [fresh, withMove(fresh, flag), undo(begin(fresh)), withHelp(fresh)].map((
      session,
    ) => restart(session).known),
    [undefined, undefined, "retry", "retry"],
  );
});

Deno.test("help is saved as soon as a move is, so a crash cannot hide it", () => {
  const playerData = new PlayerData(memoryStore()), begun = begin(dealt());
  playerData.saveOrRecord(begun);
  playerData.autosave(begun, 0);
  playerData.autosave(withHelp(begun), 1000);
  assert(playerData.store.latestSave().session.isAssisted);
});

Deno.test("autosave waits a moment after a move, and longer for the clock", () => {
  const playerData = new PlayerData(memoryStore()), begun = begin(dealt());
  const savedAt = (now) => {
    playerData.autosave(withTime(begun, now), now);
    return playerData.store.latestSave()?.session.elapsed;
  };
  assertEquals([0, 100, 1000, 5000, 21_000].map(savedAt), [
    undefined,
    undefined,
    1000,
    1000,
    21_000,
  ]);
});

Deno.test("settings are remembered, and a damaged file is left alone", () => {
  const files = new Map(), store = memoryStore(files);
  const settings = {
    ...DEFAULT_SETTINGS,
    theme: "light",
    level: LEVELS.expert,
  };
  new PlayerData(store).saveSettings(settings);
  assertEquals(new PlayerData(store).loadSettings(), settings);
  for (
    const [text, cause] of [
      ['{"version":1,"theme":"pink"}', '"theme" must be'],
      ['{"version":9}', "newer release"],
    ]
  ) {
    const playerData = new PlayerData(
      memoryStore(files.set("settings.json", text)),
    );
    assertEquals(playerData.loadSettings(), DEFAULT_SETTINGS);
    assertStringIncludes(playerData.takeWarning(), cause);
    playerData.saveSettings(settings);
    assertEquals(files.get("settings.json"), text);
  }
});

Deno.test("a board's code deals that board, and a slip in it is refused", () => {
  forSeeds(60, (draw) => {
    const level = [LEVELS.beginner, { rows: 7, cols: 40, mines: 30 }][draw(2)];
    const seed = BigInt(draw(2e9) - 1e8) ** BigInt(1 + 2 * draw(2));
    const session = dealtSession(
      { level, seed, first: ["safe", "opening"][draw(2)] },
      { mode: ["classic", "no-guess"][draw(2)], start: draw(81) },
    );
    const code = makeCode(session);
    const { deal, ...setup } = parseCode(` ${code.toLowerCase()} `);
    assertEquals(dealtSession(deal, setup).game.field, session.game.field);
    const at = draw(code.length), slip = code[at] === "7" ? "8" : "7";
    assertThrows(
      () => parseCode(code.slice(0, at) + slip + code.slice(at + 1)),
      InputError,
    );
  });
});

Deno.test("a chord with more flags than its number opens nothing", () => {
  const flagged = [0, 1].reduce(
    (session, cell) => withMove(session, { kind: "flag", cell }),
    withMove(fixedSession(fieldOf("100", "000")), { kind: "reveal", cell: 4 }),
  );
  assertEquals(withMove(flagged, { kind: "chord", cell: 4 }), "not-satisfied");
});
