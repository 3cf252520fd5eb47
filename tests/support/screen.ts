// @ts-nocheck: tests carry no annotations
import { encodeText } from "../../lib/formats/text.ts";
import { InputDecoder } from "../../lib/ui/screen/decode.ts";
import { initialState } from "../../lib/ui/screen/state.ts";
import { gameApp } from "../../lib/ui/screen/update.ts";

/** The full-screen game without a terminal. Each input takes half a second. */
export class Screen {
  #decoder = new InputDecoder();

  constructor(
    session,
    { rows = 24, cols = 80, colour = false, ascii = false } = {},
  ) {
    const settings = { colour, ascii, command: "game", nextSeed: () => 99n };
    this.state = initialState(session, settings, { rows, cols }, 0);
  }

  send(event, milliseconds = 500) {
    this.state = gameApp.update(this.state, {
      ...event,
      now: this.state.now + milliseconds,
    });
    return this;
  }

  type(keys) {
    for (const input of this.#decoder.decode(encodeText(keys))) {
      this.send(input);
    }
    return this;
  }

  resize(cols, rows) {
    return this.send({ kind: "resize", window: { rows, cols } }, 0);
  }

  /** Lets the automatic player make up to `moves` moves. */
  watch(moves = Infinity) {
    this.type("g");
    while (this.state.isWatching && moves-- > 0) this.send({ kind: "tick" });
    return this.state.isWatching ? this.type("x") : this;
  }

  get game() {
    return this.state.session.game;
  }

  get frame() {
    return gameApp.render(this.state);
  }

  get text() {
    return `${this.frame}\n`;
  }
}
