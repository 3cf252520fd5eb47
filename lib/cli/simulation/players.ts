import { cellsInAnswer, questionFor } from "../../autoplay/bot.ts";
import { automaticPlayer, type Strategy } from "../../autoplay/player.ts";
import {
  badAnswer,
  type Fixture,
  type GameResult,
  Referee,
  type Wanted,
} from "../../autoplay/referee.ts";
import {
  addResult,
  nonePlayed,
  type Played,
  type Sums,
} from "../../autoplay/score.ts";
import { playWith } from "../../autoplay/simulate.ts";
import { InputError } from "../../board/errors.ts";
import { Conversation } from "../../platform/conversation.ts";
import { now } from "../../platform/process.ts";
import {
  type JobRunner,
  runHere,
  serveJobs,
  startWorker,
} from "../../platform/workers.ts";
import type { PlayOptions } from "../../solver/mod.ts";
import { tell } from "../command.ts";
import { type Batch, fixturesIn } from "./fixtures.ts";

/** Our own automatic player, or another program. */
export type Player =
  | { readonly options: Required<PlayOptions> }
  | { readonly command: readonly string[]; readonly timeoutMs: number };

/** A player at work: it takes one batch of games at a time. */
export type Seat = JobRunner<Batch, Played>;

interface Job {
  readonly batch: Batch;
  readonly options: PlayOptions;
  readonly wanted: Wanted;
}

/** A bot is a process already, so only our own player needs a thread. */
export async function seatFor(
  player: Player,
  wanted: Wanted,
  hasThreads: boolean,
): Promise<Seat> {
  if ("command" in player) {
    return new BotSeat(player.command, player.timeoutMs, wanted);
  }
  const runner = hasThreads
    ? await startWorker<Job, Played>()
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

function ownPlayer(): (job: Job) => Played {
  let player: Strategy | undefined, referee: Referee | undefined;
  return ({ batch, options, wanted }) => {
    const strategy = player ??= automaticPlayer(options);
    const played = nonePlayed();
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

class BotSeat implements Seat {
  readonly #referee: Referee;
  #bot?: Conversation;
  #isStopped = false;

  constructor(
    private readonly command: readonly string[],
    private readonly timeoutMs: number,
    wanted: Wanted,
  ) {
    this.#referee = new Referee(wanted);
    // At once, so that a bot that cannot start is an error before any game.
    this.#bot = this.#start();
  }

  async run(batch: Batch): Promise<Played> {
    const played = nonePlayed();
    for (const fixture of fixturesIn(batch)) {
      if (!this.#isStopped) {
        addResult(played, await this.#play(fixture, played.sums));
      }
    }
    return played;
  }

  stop(): void {
    this.#isStopped = true;
    this.#bot?.end();
  }

  #start(): Conversation {
    return new Conversation(
      this.command,
      this.timeoutMs,
      (line) => tell(line.replaceAll("\t", "    ")),
    );
  }

  async #play(fixture: Fixture, sums: Sums): Promise<GameResult> {
    const bot = this.#bot ??= this.#start(),
      exchange = this.#referee.play(fixture);
    let turn = exchange.next();
    while (!turn.done) {
      const view = turn.value, question = questionFor(view), started = now();
      let cells;
      try {
        const line = await bot.ask(question).finally(() =>
          sums.milliseconds += now() - started
        );
        cells = cellsInAnswer(view, line);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // What it says next could answer this question, so it starts afresh.
        bot.end();
        this.#bot = undefined;
        return exchange.throw(badAnswer(error.message)).value as GameResult;
      }
      turn = exchange.next(cells);
    }
    return turn.value;
  }
}
