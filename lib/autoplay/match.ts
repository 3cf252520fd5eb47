import type { Batch, GameSource } from "./batches.ts";
import type { BatchResult } from "./score.ts";

/**
 * A batch should take this long: enough to hide the cost of a message, but
 * short enough that all tables finish together.
 */
const BATCH_MS = 40;
/**
 * The results of a larger batch would stay in memory long enough to make the
 * heap grow.
 */
const MOST_GAMES = 128;
/**
 * How many batches each table may finish while an earlier batch is still being
 * played.
 */
const MOST_AHEAD = 8;

/** A player that is ready to play. It takes one batch of games at a time. */
export interface Seat {
  run(batch: Batch): Promise<BatchResult>;
  /** Lets the player end by itself, after its last game. */
  leave?(): Promise<void>;
  /** Ends the player at once. */
  stop(): void;
}

/** The time only sets the size of the batches. It never changes a result. */
export interface MatchClock {
  now(): number;
  pause(milliseconds: number): Promise<void>;
}

/**
 * Plays every game at one of the tables. Each table has a seat for every
 * player. `onBatch` gets the results in the order of the games, whichever table
 * was quicker. If the source fails, the games before the fault are played
 * first.
 */
export async function playMatch(
  source: GameSource,
  tables: readonly (readonly Seat[])[],
  onBatch: (played: BatchResult[]) => void,
  { now, pause }: MatchClock,
): Promise<void> {
  const finished = new Map<number, BatchResult[]>();
  let handedOut = 0, told = 0, taking: Promise<Batch> | undefined;
  const keepBusy = async (seats: readonly Seat[]): Promise<void> => {
    for (let size = 1;;) {
      while (finished.size > MOST_AHEAD * tables.length) await pause(BATCH_MS);
      // Wait for the previous request, because a file can only give one batch
      // at a time.
      const place = handedOut++;
      taking = Promise.resolve(taking).then(() => source.take(size));
      const batch = await taking.catch(() => undefined);
      if (!batch?.count) return;
      const started = now(), played: BatchResult[] = [];
      for (const seat of seats) played.push(await seat.run(batch));
      size = now() - started < BATCH_MS
        ? Math.min(2 * batch.count, MOST_GAMES)
        : Math.ceil(0.75 * size);
      finished.set(place, played);
      for (let next; (next = finished.get(told)); finished.delete(told++)) {
        onBatch(next);
      }
    }
  };
  await Promise.all(tables.map(keepBusy));
  await taking;
}
