import { efficiencyText } from "../../coach/mod.ts";
import type { LevelStatistics } from "../../session/mod.ts";
import { plural } from "../../text/mod.ts";
import { plainChart } from "../chart.ts";
import { percent } from "../wording.ts";

/** One level's figures, each with its label. */
export function statisticsRows(level: LevelStatistics): [string, string][] {
  const { games, wins, rate, meanSpeed, meanEfficiency, assisted } = level;
  const rows: [string, string][] = [];
  if (rate !== null) {
    rows.push(["Games", `${games}, won ${wins} (${percent(rate)})`]);
    rows.push(["Streak", `${level.streak}, best ${level.bestStreak}`]);
  }
  level.bestTimes.forEach(({ seconds, date }, i) =>
    rows.push([
      i === 0 ? "Best times" : "",
      `${seconds.toFixed(2)} s on ${date.slice(0, 10)}`,
    ])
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
