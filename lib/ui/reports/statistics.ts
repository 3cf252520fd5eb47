import { plural } from "../../formats/text.ts";
import { efficiencyText } from "../../coach/performance.ts";
import type { LevelStatistics } from "../../session/statistics.ts";
import { percent } from "../wording.ts";

const CHART_ROWS = 4;

/** One level's records for people. */
export function statisticsReport(level: LevelStatistics): string {
  const { games, wins, rate, bestTimes, assisted } = level;
  const lines: string[] = [];
  const add = (label: string, text: string): number =>
    lines.push(label.padEnd(12) + text);
  if (rate !== null) {
    add("Games", `${games}, won ${wins} (${percent(rate)})`);
    add("Streak", `${level.streak}, best ${level.bestStreak}`);
  }
  bestTimes.forEach(({ seconds, date }, i) =>
    add(
      i === 0 ? "Best times" : "",
      `${seconds.toFixed(2)} s on ${date.slice(0, 10)}`,
    )
  );
  if (level.meanSpeed !== null) {
    add(
      "3BV/s",
      `mean ${level.meanSpeed.toFixed(2)}, best ${
        level.bestSpeed?.toFixed(2) ?? "-"
      }`,
    );
  }
  if (level.meanEfficiency !== null) {
    const [mean, best] = [level.meanEfficiency, level.bestEfficiency!]
      .map(efficiencyText);
    add("Efficiency", `mean ${mean}, best ${best}`);
  }
  if (assisted > 0) {
    add("With help", `${plural(assisted, "game")}, not counted`);
  }
  if (level.trend.length > 1) {
    add("Trend", `the times of the last ${level.trend.length} wins`);
    lines.push(...chart(level.trend));
  }
  return `${level.level}\n${lines.map((line) => `  ${line}\n`).join("")}`;
}

/** A column a value, from one mark at the least to full height at the most. */
function chart(values: readonly number[]): string[] {
  const least = Math.min(...values), range = Math.max(...values) - least;
  return Array.from({ length: range > 0 ? CHART_ROWS : 1 }, (_, row) => {
    const heightOf = (value: number): number =>
      range > 0 ? Math.round((value - least) / range * (CHART_ROWS - 1)) : 0;
    const level = least + range * row / (CHART_ROWS - 1);
    const marks = values.map((value) => heightOf(value) >= row ? "#" : " ")
      .join("");
    return `${`${level.toFixed(1)} s`.padStart(10)} |${marks.trimEnd()}`;
  }).reverse();
}
