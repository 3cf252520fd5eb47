import { efficiencyText } from "../../coach/mod.ts";
import type { BestTime, LevelStatistics } from "../../session/mod.ts";
import { plural } from "../../text/mod.ts";
import { plainChart } from "../chart.ts";
import { percent } from "../wording.ts";

type StatisticsRow = [label: string, text: string, time?: BestTime];

export function bestTimeText({ seconds, date }: BestTime): string {
  return `${seconds.toFixed(2)} s on ${date.slice(0, 10)}`;
}

function timeRows(label: string, times: readonly BestTime[]): StatisticsRow[] {
  return times.map((
    time,
    i,
  ) => [i === 0 ? label : "", bestTimeText(time), time]);
}

/** One level's figures, with at most `noFlagTimes` of its times without flags. */
export function statisticsRows(
  level: LevelStatistics,
  noFlagTimes = Infinity,
): StatisticsRow[] {
  const { games, wins, rate, meanSpeed, meanEfficiency, assisted } = level;
  const rows: StatisticsRow[] = [];
  if (rate !== null) {
    rows.push(["Games", `${games}, won ${wins} (${percent(rate)})`]);
    rows.push(["Streak", `${level.streak}, best ${level.bestStreak}`]);
  }
  rows.push(
    ...timeRows("Best times", level.bestTimes),
    ...timeRows("No flags", level.noFlags.bestTimes.slice(0, noFlagTimes)),
  );
  if (meanSpeed !== null) {
    const best = level.bestSpeed?.toFixed(2) ?? "-";
    rows.push(["3BV/s", `mean ${meanSpeed.toFixed(2)}, best ${best}`]);
  }
  if (meanEfficiency !== null) {
    const [mean, best] = [meanEfficiency, level.bestEfficiency!].map(
      efficiencyText,
    );
    rows.push(["Efficiency", `mean ${mean}, best ${best}`]);
  }
  if (assisted > 0) {
    rows.push(["With help", `${plural(assisted, "game")}, not counted`]);
  }
  return rows;
}

/** One level's records as text, with a chart of the latest winning times. */
export function statisticsReport(level: LevelStatistics): string {
  const { trend } = level, rows = statisticsRows(level);
  if (trend.length > 1) {
    rows.push(["Trend", `the times of the last ${trend.length} wins`]);
  }
  const lines = [
    ...rows.map(([label, text]) => label.padEnd(12) + text),
    ...trend.length > 1 ? plainChart(trend) : [],
  ];
  return `${level.level}\n${lines.map((line) => `  ${line}\n`).join("")}`;
}
