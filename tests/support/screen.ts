// @ts-nocheck: tests carry no annotations
import { encodeText } from "../../lib/text/mod.ts";
import { EffectRunner } from "../../lib/platform/screen/effect_runner.ts";
import { PlayerData } from "../../lib/session/player_data.ts";
import {
  currentGame,
  InputDecoder,
  JOB_TABLE,
  nextTick,
  render,
} from "../../lib/ui/screen/mod.ts";
import { topOf } from "../../lib/ui/screen/state.ts";
import { HELP_COST } from "../../lib/ui/wording.ts";
import { memoryStore, TODAY } from "./keeping.ts";

export const ESC = "\x1b";
export const LEFT = 0, MIDDLE = 1, RIGHT = 2;

/**
 * The full-screen app without a terminal: at a session, a route, or else home.
 * Each key takes half a second. A key that asks before it helps is pressed again,
 * unless the option `confirmsHelp` is false.
 */
export class Screen {
  playerData;
  #runner;
  #confirmsHelp;
  #decoder = new InputDecoder();

  constructor(start, options = {}) {
    const { rows = 24, cols = 80, depth = "none", ascii = false, settings } =
      options;
    this.#confirmsHelp = options.confirmsHelp ?? true;
    this.playerData = options.playerData ?? new PlayerData(memoryStore());
    const host = {
      depth,
      ascii,

      command: "game",
      nextSeed: () => 99n,
      today: () => options.today ?? TODAY,
      timestamp: () => `${options.today ?? TODAY}T12:00:00.000Z`,
    };
    const first = start?.moves ? { kind: "play", session: start } : start;
    this.#runner = new EffectRunner(
      this.playerData,
      host,
      { rows, cols },
      0,
      first ? [first] : [],
    );
    const { state } = this;
    this.state = { ...state, settings: { ...state.settings, ...settings } };
  }

  get state() {
    return this.#runner.state;
  }

  set state(state) {
    this.#runner.state = state;
  }

  send(event, milliseconds = 500) {
    const now = this.state.now + milliseconds;
    this.#runner.send({ ...event, now });
    return this;
  }

  type(keys, milliseconds = 500) {
    const inputs = [
      ...this.#decoder.decode(encodeText(keys)),
      ...this.#decoder.flush(),
    ];
    for (const input of inputs) {
      this.send(input, milliseconds);
      const asksAboutHelp = this.state.notice.endsWith(HELP_COST);
      if (asksAboutHelp && this.#confirmsHelp) this.send(input, 0);
    }
    return this;
  }

  /** Gives the ticks that are due at once, in which slow work is done. */
  settle() {
    while (this.nextTick === 0) this.send({ kind: "tick" }, 0);
    return this;
  }

  /** From now on, a job on a huge board waits until `finishJob` is called. */
  holdJobs() {
    this.#runner.background = {
      start: (job) => this.heldJob = job,
      cancel: () => this.heldJob = undefined,
    };
    return this;
  }

  /** Does what the worker does, so that only what can be copied gets through. */
  workOn({ work, args }) {
    return JOB_TABLE[JOB_TABLE.indexOf(work)](...structuredClone(args));
  }

  finishJob(job = this.heldJob, result = this.workOn(job)) {
    this.#runner.finishJob(job, structuredClone(result), this.state.now);
    return this;
  }

  resize(cols, rows) {
    return this.send({ kind: "resize", window: { rows, cols } }, 0);
  }

  /** Lets the automatic player make up to `moves` moves. */
  watch(moves = Infinity) {
    this.type("g");
    while (this.scene.isWatching && moves-- > 0) this.send({ kind: "tick" });
    return this.scene.isWatching ? this.type("x") : this;
  }

  /** Where a text is shown, or where a cell begins. A place stays as it is. */
  placeOf(what) {
    if (typeof what === "object") return what;
    const { frame } = this, lines = `${frame}`.split("\n");
    for (let row = 0; row < frame.rows; row++) {
      for (let col = 0; col < frame.cols; col++) {
        const isThere = typeof what === "string"
          ? lines[row].startsWith(what, col)
          : frame.targetAt({ row, col })?.cell === what;
        if (isThere) return { row, col };
      }
    }
    throw new Error(`${what} is not on the screen:\n${frame}`);
  }

  #report(code, where, final) {
    const { row, col } = this.placeOf(where);
    return this.type(`${ESC}[<${code};${col + 1};${row + 1}${final}`, 100);
  }

  press = (where, button = LEFT) => this.#report(button, where, "M");
  drag = (where, button = LEFT) => this.#report(button + 32, where, "M");
  release = (where, button = LEFT) => this.#report(button, where, "m");

  click(where, button = LEFT) {
    const place = this.placeOf(where);
    return this.press(place, button).release(place, button);
  }

  get scene() {
    return topOf(this.state);
  }

  get session() {
    return currentGame(this.state).session;
  }

  get game() {
    return this.session.game;
  }

  get nextTick() {
    return nextTick(this.state);
  }

  get frame() {
    return render(this.state);
  }

  get text() {
    return `${this.frame}\n`;
  }
}
