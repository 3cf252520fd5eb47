// A long simulation is cut into batches of games, so that several threads or
// several copies of a bot can share the work.

import type { FirstRule, Level } from "../board/mod.ts";
import type { Board } from "../formats/mod.ts";
import type { PlayOptions } from "../solver/mod.ts";
import type { RecordOptions } from "./guess_judge.ts";
import { automaticPlayer, type Strategy } from "./player.ts";
import { Referee } from "./referee.ts";
import { addResult, type BatchResult, emptyBatchResult } from "./score.ts";
import type { GameSetup } from "./setup.ts";
import { playWith } from "./simulate.ts";

/** Some games in a row: either given boards, or `count` seeded games from `first` on. */
export type Batch =
  | { readonly count: number; readonly given: readonly GameSetup[] }
  | { readonly count: number; readonly first: GameSetup };

export function* gamesIn(batch: Batch): Generator<GameSetup> {
  if ("given" in batch) return yield* batch.given;
  for (let i = 0; i < batch.count; i++) {
    yield { ...batch.first, game: batch.first.game + i };
  }
}

/** Hands out the games of a run, in order. */
export interface GameSource {
  /** How many games there are, if that is known before they are played. */
  readonly count?: number;
  /** Gives up to `count` more games. The batch is empty when none are left. */
  take(count: number): Promise<Batch>;
}

/** Which part of the games to play, counted from 0, and how many parts there are. */
export type Shard = readonly [part: number, parts: number];

export function seededGames(
  { level, seed, first }: { level: Level; seed: bigint; first: FirstRule },
  games: number,
  [part, parts]: Shard,
): GameSource {
  const startOf = (part: number): number =>
    Number(BigInt(games) * BigInt(part) / BigInt(parts));
  let next = startOf(part);
  const end = startOf(part + 1);
  return {
    count: end - next,
    take(most: number): Promise<Batch> {
      const game = next, count = Math.min(most, end - next);
      next += count;
      return Promise.resolve({ count, first: { game, level, seed, first } });
    },
  };
}

/** A batch of given boards stops at this many cells, to limit the memory it takes. */
const BATCH_CELLS = 1_000_000;

/** The number of boards is not known in advance, so a shard takes every Nth board. */
export function gamesOnBoards(
  boards: AsyncIterator<Board>,
  first: FirstRule,
  games: number,
  [part, parts]: Shard,
): GameSource {
  let game = 0, fault: unknown;
  return {
    async take(count: number): Promise<Batch> {
      const taken: GameSetup[] = [];
      for (
        let cells = 0;
        taken.length < count && cells < BATCH_CELLS && game < games;
        game++
      ) {
        const next = await boards.next().catch((error) => void (fault = error));
        if (!next || next.done) break;
        const { field } = next.value;
        if (game % parts !== part) continue;
        taken.push({ game, first, field });
        cells += field.mined.length;
      }
      // The boards before a bad one are handed out first.
      if (fault && taken.length === 0) throw fault;
      return { count: taken.length, given: taken };
    },
  };
}

/** One batch for our own player. It is plain data, so it can be sent to a worker. */
export interface BatchJob {
  readonly batch: Batch;
  readonly options: PlayOptions;
  readonly wanted: RecordOptions;
}

/** Plays batches with our own player, which is set up once, for the first job. */
export function batchPlayer(now: () => number): (job: BatchJob) => BatchResult {
  let player: Strategy | undefined, referee: Referee | undefined;
  return ({ batch, options, wanted }) => {
    const strategy = player ??= automaticPlayer(options);
    const played = emptyBatchResult();
    const timed: Strategy = (view) => {
      const started = now(), cells = strategy(view);
      played.sums.milliseconds += now() - started;
      return cells;
    };
    referee ??= new Referee({
      ...wanted,
      isBestPlayer: options.effort === "best",
    });
    for (const setup of gamesIn(batch)) {
      addResult(
        played,
        playWith(referee.play(setup), wanted.guesses ? timed : strategy),
      );
    }
    return played;
  };
}
