/** A chart's scale: round values at even steps, whose labels all differ. */
export interface Axis {
  readonly least: number;
  readonly step: number;
  /** From `least` upwards, all of one width. */
  readonly labels: readonly string[];
}

/** Times are shown to a hundredth of a second, so no step is finer. */
const FINEST_POWER = -2;

/** The finest scale of at most `count` labels, from 3, that holds every time. */
export function secondsAxis(times: readonly number[], count: number): Axis {
  for (let power = FINEST_POWER;; power++) {
    for (const digit of [1, 2, 5]) {
      const step = digit * 10 ** power;
      const first = Math.floor(Math.min(...times) / step + 1e-9);
      const last = Math.ceil(Math.max(...times) / step - 1e-9);
      if (last - first >= count) continue;
      const labels = Array.from(
        { length: Math.max(last - first + 1, 2) },
        (_, index) =>
          `${((first + index) * step).toFixed(Math.max(-power, 0))} s`,
      );
      const width = labels[labels.length - 1].length;
      return {
        least: first * step,
        step,
        labels: labels.map((label) => label.padStart(width)),
      };
    }
  }
}
