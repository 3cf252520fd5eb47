// @ts-nocheck: tests carry no annotations
import { assertEquals, assertStringIncludes } from "@std/assert";
import { PlayerData } from "../../lib/session/player_data.ts";
import { withHelp, withMove, withWasted } from "../../lib/session/session.ts";
import { begin, clear, memoryStore } from "../support/keeping.ts";
import { Screen } from "../support/screen.ts";
import { beginner, dealt } from "../support/screens.ts";

const START = begin(dealt("beginner")),
  MINE = START.game.field.mined.indexOf(1);
const flagged = withMove(START, { kind: "flag", cell: MINE });
const PACED = clear(START, 1).elapsed;

/** Each game's pace is its name. Only 400 and 500 are honest wins without flags. */
function history() {
  const files = new Map(), playerData = new PlayerData(memoryStore(files));
  for (
    const session of [
      clear(flagged, 100),
      clear(withMove(flagged, { kind: "unflag", cell: MINE }), 200),
      clear(withHelp(START), 250),
      clear({ ...START, known: "seed" }, 300),
      clear(START, 500),
      clear(withWasted(START, { kind: "flag", cell: 0 }), 400),
      withMove(START, { kind: "reveal", cell: MINE }),
    ]
  ) playerData.finish(session);
  return { files, playerData };
}

const paces = ({ bestTimes }) =>
  bestTimes.map(({ seconds }) => Math.round(1000 * seconds / PACED));
const levelOf = ({ records }) => records.statistics.levels[0];

async function reloaded(files) {
  const playerData = new PlayerData(memoryStore(files));
  await playerData.loadRecords();
  return playerData;
}

Deno.test("a win in which no flag was ever placed has records of its own", async () => {
  const { files, playerData } = history(), level = levelOf(playerData);
  assertEquals(paces(level), [100, 200, 400, 500]);
  assertEquals([paces(level.noFlags), level.noFlags.wins], [[400, 500], 3]);
  assertEquals(
    (level.bestSpeed / level.noFlags.bestSpeed).toFixed(6),
    "4.000000",
  );
  assertEquals(levelOf(await reloaded(files)), level);
});

Deno.test("a release's win is judged by its file, and left out without one", async () => {
  const { files, playerData } = history();
  const lines = files.get("history.jsonl");
  files.set("history.jsonl", lines.replace(/,"flags":\d+/g, ""));
  assertEquals(levelOf(await reloaded(files)), levelOf(playerData));
  const tidied = JSON.stringify(
    JSON.parse(files.get("games/game-2.json")),
    null,
    2,
  );
  files.set("games/game-2.json", tidied);
  files.delete("games/game-1.json");
  files.set("games/game-6.json", "{");
  const level = levelOf(await reloaded(files));
  assertEquals([paces(level), paces(level.noFlags)], [[100, 200, 400, 500], [
    500,
  ]]);
});

Deno.test("the end of a game tells of a best time without flags", () => {
  const screen = beginner({ playerData: history().playerData }).click(0);
  screen.game.field.mined.forEach((isMine, cell) => {
    if (!isMine && screen.game.cells[cell] < 0) screen.click(cell);
  });
  assertStringIncludes(screen.text, "New best time without flags!");
});

Deno.test("a best time opens its replay, by key or by click", () => {
  const { playerData } = history();
  const records = () => new Screen({ kind: "records" }, { playerData });
  const paceOf = ({ scene }) => scene.record.moves.at(-1).at / PACED;
  assertEquals(paceOf(records().type("\r\r")), 100);
  assertEquals(paceOf(records().type("\rjjjjj\r")), 500);
  const shown = `${(PACED * 0.2).toFixed(2)} s on`;
  assertEquals(paceOf(records().click(shown)), 200);
});
