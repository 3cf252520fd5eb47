import {
  InputError,
  type Level,
  LEVEL_NAMES,
  LEVELS,
  type Minefield,
} from "../../board/mod.ts";
import type { Rules } from "../../game/mod.ts";
import { checkLevel, generateMinefield } from "../../generate/mod.ts";
import {
  dealtSession,
  fixedSession,
  isInProgress,
  type Mode,
  type PlayerData,
  type Session,
  stillCounts,
} from "../../session/mod.ts";
import { choose, type Terminal } from "../terminal.ts";
import { levelText } from "../wording.ts";
import { BELL, MenuGame } from "./game.ts";

export const SAVED = "Saved. To continue this game later, start with --resume.";

export interface MenuOptions {
  readonly level: Level;
  /** A board to play instead of random ones, until a difficulty is chosen. */
  readonly field?: Minefield;
  readonly rules: Rules;
  readonly mode: Mode;
  /** Whether the player chose the seed, and so may know the boards. */
  readonly isSeeded: boolean;
  /**
   * Whether this is the C tutorial's game, which has its own symbols and a
   * first move that may lose.
   */
  readonly isTutorial: boolean;
  /** Whether a person types the input, and not a script. */
  readonly isTyped: boolean;
  readonly nextSeed: () => bigint;
  readonly now: () => number;
  readonly pause: () => Promise<void>;
  readonly playerData: PlayerData;
  /** Tells the player something outside the transcript. */
  readonly warn: (warning: string) => void;
}

/** The line-based game with its main menu. */
export class Menu {
  #level: Level;
  #field?: Minefield;
  /** The game that is being played, or that was left for the menu. */
  #game?: MenuGame;

  constructor(
    private readonly terminal: Terminal,
    private readonly options: MenuOptions,
  ) {
    this.#level = options.field ?? options.level;
    this.#field = options.field;
  }

  /** Runs until the player exits or the input ends. */
  async run(resumed?: Session): Promise<void> {
    this.#passOnWarning();
    if (resumed?.deal && !this.#field) this.#level = resumed.deal.level;
    let goesOn = resumed ? await this.#play(resumed) : true;
    while (goesOn) goesOn = await this.#mainMenu();
    this.terminal.write("Bye.\n");
  }

  /** Saves the game in progress, or records the one that has just ended. */
  saveOrRecord(): boolean {
    const isSaved = !!this.#game &&
      this.options.playerData.saveOrRecord(this.#game.session);
    this.#passOnWarning();
    return isSaved;
  }

  /**
   * Call this when the program ends. The clock then stops, but the board stays
   * in the terminal, where the player can study it. So it becomes a known board.
   */
  leaveBoardInSight(): void {
    const { isTyped, playerData, warn } = this.options;
    const session = this.#game?.session;
    if (!isTyped || !session || !isInProgress(session)) return;
    const couldSetRecord = stillCounts(session) && !session.known;
    const left = { ...session, known: session.known ?? "retry" };
    if (playerData.saveOrRecord(left) && couldSetRecord) {
      warn("You can still see the board, so this game cannot set a best time.");
    }
  }

  #passOnWarning(): void {
    const warning = this.options.playerData.takeWarning();
    if (warning) this.options.warn(warning);
  }

  async #mainMenu(): Promise<boolean> {
    const unfinished = this.#game?.session;
    const cost = unfinished && isInProgress(unfinished)
      ? " (the unfinished one counts as lost)"
      : "";
    const choice = await choose(this.terminal, "Minesweeper", [
      ["1", `Start a game${cost}`],
      [
        "2",
        `Difficulty: ${this.#field ? "the map, " : ""}${
          levelText(this.#level)
        }`,
      ],
      ...unfinished ? [["r", "Return to the unfinished game"]] : [],
      ["0", "Exit"],
    ]);
    // The session is read again, because its clock has run on.
    const left = this.#game?.session;
    if (choice === "r") return this.#play(left!);
    if (choice === "2") return this.#chooseDifficulty();
    if (choice !== "1") return false;
    if (left) this.options.playerData.giveUp(left);
    return this.#play(this.#newSession());
  }

  #newSession(): Session {
    const { rules, mode, isSeeded, nextSeed, isTutorial } = this.options;
    if (this.#field) {
      return fixedSession(this.#field, { rules, mode, fairSeed: nextSeed() });
    }
    const level = this.#level, seed = nextSeed();
    const known = isSeeded ? "seed" : undefined;
    return isTutorial && mode === "classic"
      ? { ...fixedSession(generateMinefield(level, seed), { rules }), known }
      : dealtSession({ level, seed, first: "safe" }, { rules, mode, known });
  }

  async #play(session: Session): Promise<boolean> {
    const { now, pause, isTutorial, isTyped, playerData } = this.options;
    const onWait = (): void => {
      playerData.autosave(game.session, now());
      this.#passOnWarning();
    };
    const game: MenuGame = this.#game = new MenuGame(session, this.terminal, {
      now,
      pause,
      onWait,
      playerData,
      isTutorial,
      isTyped,
    });
    const goesOn = await game.play();
    if (this.saveOrRecord()) {
      this.terminal.write(`${SAVED}\n`);
    }
    if (game.session.game.status !== "playing") this.#game = undefined;
    return goesOn;
  }

  async #chooseDifficulty(): Promise<boolean> {
    const custom = `${LEVEL_NAMES.length + 1}`;
    const choice = await choose(this.terminal, "Difficulty", [
      ...LEVEL_NAMES.map((name, i) => [`${i + 1}`, levelText(LEVELS[name])]),
      [custom, "Custom"],
      ["0", "Back"],
    ]);
    if (choice === undefined || choice === "0") return choice === "0";
    const level = choice === custom
      ? await this.#askCustomLevel()
      : LEVELS[LEVEL_NAMES[Number(choice) - 1]];
    if (level) [this.#level, this.#field] = [level, undefined];
    return true;
  }

  async #askCustomLevel(): Promise<Level | undefined> {
    for (;;) {
      this.terminal.write(
        "Rows, columns and mines (as in 12 20 40), or 0 to go back? ",
      );
      const line = (await this.terminal.readLine())?.trim();
      if (line === undefined || line === "0") return undefined;
      try {
        const match = /^(\d+)[\s,x]+(\d+)[\s,/]+(\d+)$/i.exec(line);
        if (!match) throw new InputError("type three whole numbers");
        const [rows, cols, mines] = match.slice(1).map(Number);
        checkLevel({ rows, cols, mines }, 1);
        return { rows, cols, mines };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.terminal.write(`${BELL}Invalid size: ${error.message}.\n`);
      }
    }
  }
}
