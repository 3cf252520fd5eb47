import { dealtSession, parseCode, searchBefore } from "../../../session/mod.ts";
import type { SceneType } from "../scene.ts";
import { drawPage } from "../widgets/page.ts";
import { type PlayScene, playScene, replaceGame } from "./play/state.ts";

export interface CodeScene {
  readonly kind: "code";
  readonly text: string;
}

const MAX_LENGTH = 38;
const KEYPAD = ["1234567890-", "ABCDEFGHIJKLM", "NOPQRSTUVWXYZ"];

/** The game that a code names. A slow board is made on ticks. */
export function codedGame(code: string): PlayScene {
  const { deal, mode, start } = parseCode(code);
  const blank = dealtSession(deal, { mode, known: "seed" });
  const search = searchBefore(blank, { kind: "reveal", cell: start });
  return search
    ? { ...playScene(blank), cursor: start, waiting: { search, share: 0 } }
    : playScene(dealtSession(deal, { mode, known: "seed", start }));
}

function typed(scene: CodeScene, character: string): CodeScene {
  return {
    ...scene,
    text: (scene.text + character.toUpperCase()).slice(0, MAX_LENGTH),
  };
}

/** Takes a board's code, typed, pasted or clicked in. */
export const CODE: SceneType<CodeScene> = {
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
    // Every letter is for the code, so this has no key.
    quit: { run: (_, app) => ({ ...app, hasQuit: true }) },
  },
  intercept: (scene, _, { key = "" }) =>
    /^[\da-z-]$/.test(key) ? typed(scene, key) : undefined,
  view({ text }, canvas) {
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
    frame.centre(area.row + 2, "It is shown when a game ends.", {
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
