// Runs the players of a simulation: ours in a worker, and a bot as a child
// process. It has its own `mod.ts` so that the prompt game does not load it.

import {
  type BatchJob,
  batchPlayer,
  type BatchResult,
  type RecordOptions,
  type Seat,
} from "../../autoplay/mod.ts";
import type { PlayOptions } from "../../solver/mod.ts";
import { now } from "../process.ts";
import { runHere, serveJobs, startWorker } from "../workers.ts";
import { BotSeat } from "./bot_seat.ts";

/** Our own automatic player, or another program. */
export type Player =
  | { readonly options: Required<PlayOptions> }
  | { readonly command: readonly string[]; readonly timeoutMs: number };

/** A bot is a process already, so only our own player needs a thread. */
export async function seatFor(
  player: Player,
  wanted: RecordOptions,
  hasThreads: boolean,
  tell: (line: string) => void,
): Promise<Seat> {
  if ("command" in player) {
    return new BotSeat(player.command, player.timeoutMs, wanted, tell);
  }
  const runner = hasThreads
    ? await startWorker<BatchJob, BatchResult>()
    : runHere(batchPlayer(now));
  return {
    run: (batch) => runner.run({ batch, options: player.options, wanted }),
    stop: runner.stop,
  };
}

/** The main module calls this when it finds that it is running in a worker. */
export function serveBatches(): void {
  serveJobs(batchPlayer(now));
}
