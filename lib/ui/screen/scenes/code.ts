import { dealtSession, parseCode, searchBefore } from "../../../session/mod.ts";
import { type GameStart, replaceGame } from "../current_game.ts";
import type { SceneType } from "../scene.ts";
import { quit } from "../state.ts";
import { drawPage } from "../widgets/page.ts";

declare module "../scene.ts" {
  interface Routes {
    code: unknown;
  }
}

interface CodeScene {
  readonly kind: "code";
  readonly text: string;
}

const MAX_LENGTH = 38;
const KEYPAD = ["1234567890-", "ABCDEFGHIJKLM", "NOPQRSTUVWXYZ"];

/** Gives the game that a code names. A no-guess board is searched for on ticks. */
function codedGame(code: string): GameStart {
  const { deal, mode, start } = parseCode(code);
  const blank = dealtSession(deal, { mode, known: "seed" });
  const search = searchBefore(blank, { kind: "reveal", cell: start });
  return search
    ? { session: blank, cursor: start, search }
    : { session: dealtSession(deal, { mode, known: "seed", start }) };
}

function typed(scene: CodeScene, character: string): CodeScene {
  return {
    ...scene,
    text: (scene.text + character.toUpperCase()).slice(0, MAX_LENGTH),
  };
}

/** Takes a board's code, typed, pasted or clicked in. */
export const CODE: SceneType<CodeScene> = {
  create: () => ({ kind: "code", text: "" }),
  actions: {
    play: {
      keys: "enter",
      label: "play",
      run: ({ text }, app) => replaceGame(app, codedGame(text)),
    },
    erase: {
      keys: "backspace",
      label: "erase",
      run: (scene) => ({ ...scene, text: scene.text.slice(0, -1) }),
    },
    type: {
      run: (scene, _, code = 0) => typed(scene, String.fromCharCode(code)),
    },
    // Every letter can be part of a code, so `quit` has no key here.
    quit: { run: (_, app) => quit(app) },
  },
  intercept: (scene, _, { key = "" }) =>
    /^[\da-z-]$/.test(key) ? typed(scene, key) : undefined,
  view({ text }, _, canvas) {
    const { frame } = canvas, { theme } = frame.look;
    const area = drawPage(canvas, "Board code", {
      rows: 7,
      cols: MAX_LENGTH + 2,
    });
    frame.fill({ ...area, rows: 1 }, theme.panel);
    frame.centre(area.row, `${text}_`.slice(-area.cols), {
      fore: theme.accent,
      isBold: true,
    });
    if (area.rows < 7) return;
    frame.centre(area.row + 2, "A code is shown when a game ends.", {
      fore: theme.dim,
    });
    KEYPAD.forEach((keys, line) =>
      [...keys].forEach((key, index) => {
        const cols = area.cols >= 39 ? 3 : 1, row = area.row + 4 + line;
        const col = frame.leftOf(cols * keys.length) + cols * index;
        frame.put(row, col + (cols >> 1), key);
        frame.zone({ row, col, rows: 1, cols }, {
          action: "type",
          value: key.charCodeAt(0),
        });
      })
    );
  },
};
