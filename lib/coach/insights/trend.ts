/** Whether a figure, of which less is better, has changed over the games. */
export type Trend = "improving" | "worsening" | "unclear" | "too-few";

export const MIN_TREND_GAMES = 20;
/**
 * Chance alone passes this many standard deviations once in a hundred times.
 * The limit is strict because a player sees about ten trends at once.
 */
const LIMIT = 2.58;

/**
 * The Mann-Kendall test, on one value for each game, oldest first. It counts
 * the pairs of games in which the later value is higher, less those in which it
 * is lower. So one very bad game cannot make a trend.
 */
export function trendOf(values: readonly number[]): Trend {
  if (values.length < MIN_TREND_GAMES) return "too-few";
  let rises = 0;
  for (const [index, later] of values.entries()) {
    for (let i = 0; i < index; i++) rises += Math.sign(later - values[i]);
  }
  const varianceOf = (n: number): number => n * (n - 1) * (2 * n + 5) / 18;
  let variance = varianceOf(values.length);
  for (const value of new Set(values)) {
    variance -= varianceOf(values.filter((other) => other === value).length);
  }
  if (Math.abs(rises) <= LIMIT * Math.sqrt(variance)) return "unclear";
  return rises < 0 ? "improving" : "worsening";
}
