import { type Cell, centreOf, InputError } from "../../board/mod.ts";
import { hintFor, textWithPlaces } from "../../coach/mod.ts";
import { gameAfter, type Move, viewOf } from "../../game/mod.ts";
import type { BoardSearch } from "../../generate/mod.ts";
import {
  forgivesGuesses,
  hasBegun,
  type Intent,
  needsSecondPress,
  type PlayerData,
  recordOf,
  type Session,
  type SessionEffect,
  step,
  withTime,
} from "../../session/mod.ts";
import { hintRemarks, lossRemarks } from "../coach/mod.ts";
import type { Terminal } from "../terminal.ts";
import { HELP_COST, noBoardText, REFUSALS, searchText } from "../wording.ts";
import {
  menuCellName,
  parseMove,
  renderBoard,
  renderRemarks,
  renderTutorialBoard,
} from "./board.ts";

export const BELL = "\x07";

const HELP = `A move is row.col. For example, for the cell in row 2, column 3:
  2.3    opens the cell
  f 2.3  marks it as a mine, or removes the mark
  c 2.3  opens the cells around its number, once all its mines are marked
Type h for a hint, or m to go to the menu.
`;

const HINT = /^(h|hint)$/;

/** What a game needs from the menu around it. */
export interface MenuGameHost {
  readonly now: () => number;
  /** Waits a moment, so that signals are handled during long work. */
  readonly pause: () => Promise<void>;
  /** This is called before each wait for the player. */
  readonly onWait: () => void;
  readonly playerData: PlayerData;
  readonly isTutorial: boolean;
  /** Whether a person types the moves. A script is asked no extra questions. */
  readonly isTyped: boolean;
}

/** One game of the menu front end, played until it ends or the player leaves. */
export class MenuGame {
  #session: Session;
  #timedUntil: number;

  constructor(
    session: Session,
    private readonly terminal: Terminal,
    private readonly host: MenuGameHost,
  ) {
    this.#session = session;
    this.#timedUntil = host.now();
  }

  /**
   * The game as it stands, with its clock up to date. The clock runs in the main
   * menu too, because the board is still in sight there.
   */
  get session(): Session {
    const now = this.host.now();
    this.#session = withTime(this.#session, now - this.#timedUntil);
    this.#timedUntil = now;
    return this.#session;
  }

  /** Returns false if the input ended. */
  async play(): Promise<boolean> {
    const { terminal } = this;
    const { field } = this.#session.game;
    terminal.write(`\n${HELP}`);
    if (field.start !== undefined && !hasBegun(this.#session)) {
      terminal.write(`Start at ${this.#name(field.start)}.\n`);
    }
    this.#show();
    let line: string | null | undefined = "";
    while (this.#session.game.status === "playing") {
      this.host.onWait();
      terminal.write("Move? ");
      const previous = line;
      line = (await terminal.readLine())?.trim().toLowerCase();
      if (line === undefined || /^(m|menu|q|quit|0)$/.test(line)) break;
      if (HINT.test(line)) await this.#hint(HINT.test(previous));
      else if (/^(\?|help|)$/.test(line)) terminal.write(HELP);
      else await this.#move(line);
    }
    return line !== undefined;
  }

  readonly #name = (cell: Cell): string =>
    menuCellName(this.#session.game.field, cell);

  async #hint(isRepeated: boolean): Promise<void> {
    const intent = { kind: "hint" } as const;
    const asks = this.host.isTyped && !isRepeated &&
      needsSecondPress(this.#session, intent);
    if (asks) this.terminal.write(`Type h again for a hint. ${HELP_COST}\n`);
    else await this.#step(intent);
  }

  async #move(line: string): Promise<void> {
    const { game } = this.#session, { field } = game;
    const move = parseMove(line, game);
    if (!move) {
      return this.#complain(
        `Illegal coordinates: type row.col from 1.1 to ${field.rows}.${field.cols}, or ? for help.`,
      );
    }
    try {
      await this.#step({ kind: "move", move });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#complain(noBoardText(error));
    }
  }

  async #step(intent: Intent): Promise<void> {
    const { session, effects } = step(this.session, intent);
    this.#session = session;
    for (const effect of effects) await this.#carryOut(effect);
  }

  #carryOut(effect: SessionEffect): void | Promise<void> {
    switch (effect.kind) {
      case "show-board":
        // The time spent on making the board is not the player's.
        this.#timedUntil = this.host.now();
        return this.#show();
      case "show-hint":
        return this.#showHint();
      case "show-start":
        return this.#showStart(effect.cell);
      case "refused":
        return this.#complain(REFUSALS[effect.refusal]);
      case "make-board":
        return this.#makeBoard(effect.search, effect.move);
      case "save":
      case "record":
        this.host.playerData.saveOrRecord(effect.session);
    }
  }

  /**
   * Searches for the board, and prints a line for each tenth of the search
   * limit that is used.
   */
  async #makeBoard(search: BoardSearch, move: Move): Promise<void> {
    for (let told = 0;; await this.host.pause()) {
      const { done, value } = search.next();
      if (done) return this.#step({ kind: "use-board", field: value, move });
      if (value < told) continue;
      this.terminal.write(`${searchText(value)}\n`);
      told = value + 0.1;
    }
  }

  #showStart(cell?: Cell): void {
    const where = cell === undefined ? "anywhere" : `at ${this.#name(cell)}`;
    this.terminal.write(`The first move is safe ${where}.\n`);
  }

  #showHint(): void {
    const session = this.#session, { field } = session.game;
    const view = viewOf(session.game);
    const hint = hintFor(view, session.moves.at(-1)?.cell ?? centreOf(field));
    const remarks = hintRemarks(view, hint, forgivesGuesses(session.mode));
    const { terminal } = this;
    terminal.write(`Hint:${renderRemarks(session.game, remarks, terminal)}`);
  }

  #show(): void {
    const { terminal } = this;
    const board = (this.host.isTutorial ? renderTutorialBoard : renderBoard)(
      this.#session.game,
      terminal.colour,
      terminal.width?.(),
    );
    terminal.write(`${board}${this.#status()}\n`);
  }

  #status(): string {
    const session = this.#session, { game, deal } = session;
    if (game.status === "playing") {
      const help = this.host.isTyped && session.isAssisted ? ", with help" : "";
      return `Mines left: ${game.field.mines - game.flags}${help}`;
    }
    const result = game.status === "won"
      ? "You win! Only mines were left."
      : `You hit a mine at ${this.#name(game.exploded!)}. Game over.\n` +
        this.#lossText();
    if (!deal) return result;
    return `${result}\nThis was seed ${deal.seed}, started at ${
      this.#name(game.field.start!)
    }.`;
  }

  /** The coach explains the last move on the board as it was before it. */
  #lossText(): string {
    const record = recordOf(this.#session), { mode } = this.#session;
    const { remarks } = lossRemarks(record, mode);
    if (remarks.length === 1) return textWithPlaces(remarks[0], this.#name);
    const before = gameAfter(record, record.moves.length - 1);
    return renderRemarks(before, remarks, this.terminal).trimEnd();
  }

  #complain(message: string): void {
    this.terminal.write(`${BELL}${message}\n`);
  }
}
