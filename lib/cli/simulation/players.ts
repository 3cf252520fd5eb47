import {
  addResult,
  automaticPlayer,
  type BatchResult,
  emptyBatchResult,
  playWith,
  type RecordOptions,
  Referee,
  type Strategy,
} from "../../autoplay/mod.ts";
import {
  type JobRunner,
  now,
  runHere,
  serveJobs,
  startWorker,
} from "../../platform/mod.ts";
import type { PlayOptions } from "../../solver/mod.ts";
import { BotSeat } from "./bot_seat.ts";
import { type Batch, fixturesIn } from "./fixtures.ts";

/** Our own automatic player, or another program. */
export type Player =
  | { readonly options: Required<PlayOptions> }
  | { readonly command: readonly string[]; readonly timeoutMs: number };

/** A player at work: it takes one batch of games at a time. */
export interface Seat extends JobRunner<Batch, BatchResult> {
  /** Lets it end by itself, after its last game. */
  leave?(): Promise<void>;
}

interface Job {
  readonly batch: Batch;
  readonly options: PlayOptions;
  readonly wanted: RecordOptions;
}

/** A bot is a process already, so only our own player needs a thread. */
export async function seatFor(
  player: Player,
  wanted: RecordOptions,
  hasThreads: boolean,
): Promise<Seat> {
  if ("command" in player) {
    return new BotSeat(player.command, player.timeoutMs, wanted);
  }
  const runner = hasThreads
    ? await startWorker<Job, BatchResult>()
    : runHere(ownPlayer());
  return {
    run: (batch) => runner.run({ batch, options: player.options, wanted }),
    stop: runner.stop,
  };
}

/** What the program does when it finds that it is a worker. */
export function serveBatches(): void {
  serveJobs(ownPlayer());
}

function ownPlayer(): (job: Job) => BatchResult {
  let player: Strategy | undefined, referee: Referee | undefined;
  return ({ batch, options, wanted }) => {
    const strategy = player ??= automaticPlayer(options);
    const played = emptyBatchResult();
    const timed: Strategy = (view) => {
      const started = now(), cells = strategy(view);
      played.sums.milliseconds += now() - started;
      return cells;
    };
    referee ??= new Referee(wanted);
    for (const fixture of fixturesIn(batch)) {
      addResult(
        played,
        playWith(referee.play(fixture), wanted.guesses ? timed : strategy),
      );
    }
    return played;
  };
}
