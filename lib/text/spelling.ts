/**
 * How many typing mistakes lie between two words. A mistake is a letter that is
 * wrong, missing or extra, or two letters that have changed places.
 */
export function editDistance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= from.length; i++) {
    const above = rows[i - 1], row = rows[i] = [i];
    for (let j = 1; j <= to.length; j++) {
      const replace = above[j - 1] + (from[i - 1] === to[j - 1] ? 0 : 1);
      const isSwap = from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      const swap = isSwap ? rows[i - 2][j - 2] + 1 : Infinity;
      row[j] = Math.min(replace, swap, above[j] + 1, row[j - 1] + 1);
    }
  }
  return rows[from.length][to.length];
}
