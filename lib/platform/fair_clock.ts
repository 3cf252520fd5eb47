import { now } from "./process.ts";

/** How long the measurement takes, and how long its result is used. */
const MEASURE_MS = 15, REUSE_MS = 500;
/** A longer gap between two readings means that another process had its turn. */
const GAP_MS = 0.2;
const LEAST_SHARE = 0.02;

/** Whoever waits on this clock must read it this often. */
export const READING_INTERVAL_MS = 20;

let fairMs = 0, readAt = 0, share = 1, measuredAt = -Infinity;

/**
 * A clock for time limits. It runs slower on a busy machine: if a program can
 * get only a quarter of a processor, a second takes four. It also stands still
 * while we cannot read a program's output, as when the computer sleeps.
 */
export function fairNow(): number {
  if (now() - measuredAt > REUSE_MS) {
    share = Math.max(LEAST_SHARE, processorShare());
    measuredAt = now();
  }
  const time = now();
  fairMs += share * Math.min(time - readAt, 2.5 * READING_INTERVAL_MS);
  readAt = time;
  return fairMs;
}

/**
 * Keeps the processor busy for a moment, and gives the part of that time in
 * which we really had it. This works on every system, with no permission.
 */
function processorShare(): number {
  const start = now();
  let last = start, ownMs = 0;
  while (last - start < MEASURE_MS) {
    const time = now();
    if (time - last < GAP_MS) ownMs += time - last;
    last = time;
  }
  return ownMs / (last - start);
}
