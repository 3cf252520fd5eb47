import {
  addResult,
  badAnswer,
  type Batch,
  type BatchResult,
  cellsInAnswer,
  emptyBatchResult,
  type GameSetup,
  gamesIn,
  questionFor,
  type RecordOptions,
  Referee,
  type Seat,
  type SimulatedGame,
  type Sums,
} from "../../autoplay/mod.ts";
import { InputError } from "../../board/mod.ts";
import { printable } from "../../text/mod.ts";
import { CannotStart } from "../child_process.ts";
import { now } from "../process.ts";
import { lookAt } from "../read_file.ts";
import { Conversation, HungUp } from "./conversation.ts";

/**
 * An interpreter starts even if its script is missing. So if a bot ends this
 * many times without ever answering, we report that it cannot start.
 */
const MOST_FALSE_STARTS = 25;

/**
 * A bot, which is another program that plays. It is started again after a
 * forfeit.
 */
export class BotSeat implements Seat {
  readonly #referee: Referee;
  #bot?: Conversation;
  #isStopped = false;
  #lastLine?: string;
  #falseStarts = 0;

  constructor(
    private readonly command: readonly string[],
    private readonly timeoutMs: number,
    wanted: RecordOptions,
    /** Shows the user a line that the bot wrote to its standard error. */
    private readonly tell: (line: string) => void,
  ) {
    this.#referee = new Referee(wanted);
    // Start it now, so that a bot that cannot start is reported before any
    // game.
    this.#bot = this.#start();
  }

  async run(batch: Batch): Promise<BatchResult> {
    const played = emptyBatchResult();
    for (const setup of gamesIn(batch)) {
      if (!this.#isStopped) {
        addResult(played, await this.#play(setup, played.sums));
      }
    }
    return played;
  }

  async leave(): Promise<void> {
    await this.#bot?.close();
  }

  stop(): void {
    this.#isStopped = true;
    this.#bot?.end();
  }

  #start(): Conversation {
    try {
      return new Conversation(
        this.command,
        this.timeoutMs,
        (line) => this.tell(line.replaceAll("\t", "    ")),
      );
    } catch (error) {
      if (!(error instanceof CannotStart)) throw error;
      throw new CannotStart(
        error.message,
        adviceOnStarting(this.command[0]) ?? error.advice,
      );
    }
  }

  #countFalseStart(cause: string): void {
    if (++this.#falseStarts < MOST_FALSE_STARTS) return;
    throw new CannotStart(
      `cannot start "${
        printable(this.command.join(" "))
      }": it failed ${MOST_FALSE_STARTS} times; the last time, ${cause}`,
      'Run it by itself, and type a line such as {"mines":1,"board":["..",".."]}.',
    );
  }

  async #play(setup: GameSetup, sums: Sums): Promise<SimulatedGame> {
    const bot = this.#bot ??= this.#start(),
      exchange = this.#referee.play(setup);
    let turn = exchange.next();
    while (!turn.done) {
      const view = turn.value, question = questionFor(view), started = now();
      let cells;
      try {
        const line = await bot.ask(question).finally(() =>
          sums.milliseconds += now() - started
        );
        const previous = this.#lastLine;
        this.#lastLine = line;
        cells = cellsInAnswer(view, line, previous);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // Its next line could be a late answer to this question, so it must be
        // started again.
        bot.end();
        this.#bot = undefined;
        if (error instanceof HungUp && this.#lastLine === undefined) {
          this.#countFalseStart(error.message);
        }
        return exchange.throw(badAnswer(error.message)).value as SimulatedGame;
      }
      turn = exchange.next(cells);
    }
    return turn.value;
  }
}

function adviceOnStarting(program: string): string | undefined {
  if (/[\\/]/.test(program)) return undefined;
  return lookAt(program)?.isFile
    ? `To run the file in this folder, write ./${printable(program)}.`
    : "Check the name. For a built-in player, give fast or best to " +
      "--effort or --against.";
}
