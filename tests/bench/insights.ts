// @ts-nocheck: tests carry no annotations
import { openStore } from "../../lib/cli/files/store.ts";
import { DataFolder } from "../../lib/platform/data_folder.ts";
import { PlayerData } from "../../lib/session/player_data.ts";
import { makeResult } from "../../lib/session/history.ts";
import { playAsPupil } from "../support/pupil.ts";
import { Screen } from "../support/screen.ts";
import { dealt } from "../support/screens.ts";
import {
  cpuTimed,
  GAME,
  inFolder,
  measured,
  ms,
  quantile,
  report,
} from "./support.ts";

const GAMES = 10_000, DISTINCT = 10;
const LEVELS = ["beginner", "intermediate", "expert"];

/**
 * Stores 10,000 games on three levels. They are copies of a few real ones,
 * with the history lines of an earlier release.
 */
function fill(path) {
  const store = openStore(path, true), folder = new DataFolder(path);
  const played = Array.from(
    { length: 3 * DISTINCT },
    (_, game) =>
      store.addFinished(playAsPupil(dealt(LEVELS[game % 3], {}, BigInt(game)), {
        blindTo: ["triangle", "chain"],
      })),
  );
  const lines = Array.from({ length: GAMES }, (_, game) => {
    const result = played[(game + 2) % played.length];
    Deno.linkSync(
      folder.pathOf(`games/${result.id}.json`),
      folder.pathOf(`games/${game}.json`),
    );
    return makeResult({ ...result, id: `${game}`, flags: undefined });
  });
  folder.replace("history.jsonl", lines.join("\n"));
}

async function timeStats(path, label) {
  const { wall, cpu } = await measured([...GAME, "stats", "--data", path]);
  report(`${label}: stats`, ms(wall), `${ms(cpu)} of CPU`);
}

async function timeOpening(path, label) {
  const playerData = new PlayerData(openStore(path, true));
  await playerData.loadRecords();
  let screen;
  const inApp = cpuTimed(() => {
    screen = new Screen(undefined, { playerData });
    screen.frame;
    screen.type("i").frame;
  });
  report(`${label}: home, then the insights`, `${ms(inApp)} of CPU`);
  await timeStats(path, label);
  return screen;
}

export function insights() {
  return inFolder(async (path) => {
    fill(path);
    await timeStats(path, "before the app has run");
    const screen = await timeOpening(path, "none reviewed"), slices = [];
    for (const _ of LEVELS) {
      const { level } = screen.scene, all = [];
      while (screen.nextTick === 0) {
        all.push(cpuTimed(() => screen.send({ kind: "tick" }, 0).frame));
      }
      report(`reviewing ${level}`, `${ms(all.reduce((a, b) => a + b))} of CPU`);
      slices.push(...all);
      screen.type("v");
    }
    report(
      "a slice of that, in CPU time",
      `median ${ms(quantile(slices, 0.5))}`,
      `99th percentile ${ms(quantile(slices, 0.99))}`,
      `longest ${ms(quantile(slices, 1))}`,
    );
    await timeOpening(path, "all reviewed");
  });
}
