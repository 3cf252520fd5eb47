// @ts-nocheck: tests carry no annotations
// A simulated student's game, which runs in the test's own process. It shares no
// code with the engine, and a test chooses its style and its faults.

import { LEAKS, QUESTIONS } from "./student_habits.ts";

export * from "./student_habits.ts";

class Stop {
  constructor(how) {
    this.how = how;
  }
}
const CRASH = { signal: "SIGSEGV", code: 139 };
const ENDINGS = {
  exit: {},
  flood: { limit: "output" },
  hang: { limit: "time" },
  error: { code: 1, errors: "Traceback (most recent call last):\nValueError" },
};

/** A `Runner` for the marker. */
export function student(style, ...faults) {
  const has = (name) => faults.includes(name);
  return (trial) => {
    const out = [];
    let how = { code: style.code };
    try {
      session(style, has, trial, (text) => out.push(text));
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      how = error.how;
    }
    let output = out.join("").replaceAll("\n", style.lineEnd);
    if ((how.signal || how.limit === "time") && !trial.isUnbuffered) {
      output = output.slice(0, output.length - output.length % 4096);
    }
    return Promise.resolve({
      output,
      errors: "",
      code: 0,
      activeMs: 1,
      ...how,
    });
  };
}

function keyboard(input, { reads, atEndOfInput }) {
  let at = 0;
  const take = (pattern, type = Number) => {
    pattern.lastIndex = at;
    const match = pattern.exec(input);
    if (!match) {
      const isEnd = !/\S/.test(input.slice(at)) || reads.startsWith("scanf");
      throw new Stop(ENDINGS[isEnd ? atEndOfInput : "error"]);
    }
    at = pattern.lastIndex;
    return match.slice(1).map(type);
  };
  const isScanf = reads.startsWith("scanf");
  const one = () => take(isScanf ? /\s*(-?\d+)/y : /(-?\d+)\n/y)[0];
  const pair = {
    "line-pair": /(-?\d+) (-?\d+)\n/y,
    "line-comma": /(-?\d+),(-?\d+)\n/y,
    "line-brackets": /\((-?\d+),(-?\d+)\)\n/y,
    "line-dash": /(\d+)-(\d+)\n/y,
    "line-semicolon": /(-?\d+);(-?\d+)\n/y,
    "line-digits": /(\d)(\d)\n/y,
  }[reads];
  return {
    one,
    word: () => take(isScanf ? /\s*(\S+)/y : /(.*)\n/y, String)[0],
    pair: pair && (() => take(pair)),
    enter: () => take(isScanf && at > 0 ? /[^][^]/y : /.*\n/y),
  };
}

function picture(cells, left, bombs, style, has) {
  const { gap, frame: [open, close], origin } = style;
  const hasAxes = !has("no-axes");
  const counter = has("no-count")
    ? ""
    : style.counter.replace("N", has("count-below-zero") ? -left : left)
      .replace("B", bombs);
  const symbols = {
    ".": has("hidden-as-hash") ? "#" : ".",
    " ": has("empty-as-zero") ? "0" : " ",
    F: has("flag-as-p") ? "P" : "F",
  };
  const heading = hasAxes
    ? `   ${Array.from({ length: 10 }, (_, col) => col + origin).join(gap)}`
    : "";
  const lines = [];
  if (style.counterAt === "above") lines.push(counter);
  if (style.heading !== "below" && heading) lines.push(heading);
  for (let row = 0; row < 9; row++) {
    const drawn = cells.slice(10 * row, 10 * row + 10).map((cell) => {
      const symbol = symbols[cell] ?? cell;
      return style.colours && cell !== " "
        ? `\x1b[1;3${row % 8}m${symbol}\x1b[0m`
        : symbol;
    });
    const label = hasAxes ? style.label.replace("N", row + origin) : "";
    const right = hasAxes && (style.labelsRight || !label)
      ? ` ${row + origin}`
      : "";
    const beside = style.counterAt === "beside" && row === 2
      ? `     ${counter}`
      : "";
    lines.push(label + open + drawn.join(gap) + close + right + beside);
    if (style.rule && row % style.ruleEvery === 0) lines.push(style.rule);
  }
  if (style.isUpsideDown) lines.push(...lines.splice(-9).reverse());
  if (style.heading !== "above") lines.push(heading);
  if (style.counterAt === "below") lines.push(counter);
  return style.clears +
    lines.map((line) => `${style.trims ? line.trimEnd() : line}\n`).join("");
}

/** The whole program: its questions and menus, and the games between them. */
function session(style, has, trial, print) {
  if (!style.readsLastLineEnd && trial.map.endsWith("\n")) {
    throw new Stop(ENDINGS.error);
  }
  const keys = keyboard(trial.input, style);
  const pause = (when) => {
    const waits = when === "unflag"
      ? style.unflagPauses
      : style.pauses.includes(when);
    if (!waits) return;
    print("Press Enter to continue...");
    keys.enter();
  };
  const ask = (name) => {
    const { text, yes = [], no = [], otherwise } = QUESTIONS[name];
    for (;;) {
      print(text);
      const word = keys.word();
      const answer = yes.includes(word) || (!no.includes(word) && otherwise);
      if (answer !== undefined) return answer;
    }
  };
  const playsAgain = (end) =>
    style.asksAgain && (end !== "quit" || style.asksAgainAfterQuit) &&
    ask(style.asksAgain);
  const playGames = () => {
    while (playsAgain(play(style, has, trial, { print, keys, pause, ask })));
  };

  print(style.banner);
  if (!style.asksFirst.every(ask)) return;
  pause("start");
  if (style.mainMenu) { while (ask(style.mainMenu)) playGames(); }
  else playGames();
  pause("end");
  if (has("crashes-at-exit")) throw new Stop(CRASH);
}

/** Plays one game, and tells how it ended. */
function play(style, has, trial, { print, keys, pause, ask }) {
  const values = trial.map.match(/\d/g).map(Number);
  const mines = values.map((v, i) =>
    has("reads-by-column") ? values[i % 10 * 9 + Math.floor(i / 10)] : v
  );
  const bombs = mines.filter(Boolean).length;
  const cells = mines.map(() => ".");
  let left = has("ten-flags") || has("flag-limit")
    ? 10
    : has("counts-up")
    ? 0
    : bombs;
  const draw = (shown = cells) => {
    const seen = shown.map((cell, i) =>
      has("shows-bombs") && mines[i] && cell === "."
        ? "*"
        : has("flag-not-drawn") && cell === "F"
        ? "."
        : cell
    );
    print(picture(seen, left, bombs, style, has));
  };
  const around = (cell, { wraps, sidesOnly }) => {
    const found = [];
    for (let k = 0; k < 9; k++) {
      let r = Math.floor(cell / 10) + Math.floor(k / 3) - 1,
        c = cell % 10 + k % 3 - 1;
      if (wraps) [r, c] = [(r + 9) % 9, (c + 10) % 10];
      if (k === 4 || (sidesOnly && k % 2 === 0)) continue;
      if (r >= 0 && r < 9 && c >= 0 && c < 10) found.push(10 * r + c);
    }
    return found;
  };
  const hint = (cell) =>
    " 12345678"[
      around(cell, { wraps: has("wraps"), sidesOnly: has("sides-only") })
        .filter((n) => mines[n] && !(has("misses-first-row") && n < 10))
        .filter((n) => !(has("misses-last-row") && n >= 80)).length
    ];
  const reveal = (cell, depth = 0) => {
    cells[cell] = hint(cell);
    const overspreads = has("always-spreads") ||
      ((has("spreads-past-numbers") || has("spreads-over-bombs")) && depth > 0);
    if (
      (cells[cell] !== " " && !overspreads) ||
      !style.cascades || (has("one-step") && depth > 0)
    ) return;
    if (has("hangs-in-cascade") && depth > 0) throw new Stop(ENDINGS.hang);
    for (const n of around(cell, { sidesOnly: has("no-diagonals") })) {
      if (mines[n] && !has("spreads-over-bombs")) continue;
      if (has("no-rim") && hint(n) !== " ") continue;
      if (cells[n] === "." || (has("opens-flags") && cells[n] === "F")) {
        reveal(n, depth + 1);
      }
    }
  };
  const refuse = () => {
    if (!has("silent-refusal")) print("Invalid Location\n");
    if (has("loses-count-on-refusal")) left--;
    if (has("floods-on-refusal")) throw new Stop(ENDINGS.flood);
    pause("refusal");
    if (style.redraws) draw();
  };
  const origin = has("off-by-one") ? 1 : style.origin;
  const askNumber = (question) => {
    print(question);
    return keys.one() - origin;
  };
  const askLocation = () => {
    if (keys.pair) {
      print(style.locationQuestion ?? "Where (row, column)? ");
      return keys.pair().map((n) => n - origin);
    }
    const isApart = style.reads !== "scanf";
    const early = isApart && style.refusesEarly;
    const row = askNumber(isApart ? "Row: " : "row col> ");
    if (early && (row < 0 || row > 8)) return [row, 0];
    for (;;) {
      const col = askNumber(isApart ? "Column: " : "");
      if (early !== "both" || (col >= 0 && col <= 9)) return [row, col];
      refuse();
    }
  };
  const askCell = (command) => {
    for (let tries = 0, wasInside = false;; tries++) {
      const location = askLocation();
      const [row, col] = has("swaps") ? location.reverse() : location;
      const shown = cells[10 * row + col];
      const isFit = shown === (command === 3 ? "F" : ".") ||
        (has("reveals-twice") && command === 1 && shown !== "F") ||
        (has("flags-open-cells") && command === 2 && shown !== "F") ||
        (has("reveals-empty-twice") && command === 1 && shown === " ") ||
        (has("flags-empty-cells") && command === 2 && shown === " ") ||
        (has("unflags-anything") && command === 3);
      const cols = has("refuses-last-column")
        ? 9
        : has("runs-off-a-row")
        ? 11
        : 10;
      const isInside = row >= 0 && row < 9 && col >= 0 && col < cols;
      if (
        isFit && (isInside || (has("tests-bounds-once") && wasInside)) ||
        (has("asks-flag-twice-only") && command === 2 && tries > 0 && isInside)
      ) {
        if (has("always-says-invalid")) print("Invalid Location\n");
        return 10 * row + col;
      }
      wasInside ||= isInside;
      refuse();
      if (has("back-to-menu")) return undefined;
    }
  };
  const lose = (hit) => {
    const last = cells.map((cell, i) => {
      if (!mines[i]) return style.onLoss === "everything" ? hint(i) : cell;
      if (i === hit) {
        return style.onLoss === "marks-hit" && bombs > 1 ? "X" : "*";
      }
      return has("one-bomb") || (has("hides-last-bomb") && i === 89) ||
          (style.onLoss === "keeps-flags" && cell === "F")
        ? cell
        : "*";
    });
    if (has("no-last-map")) print("Boom\n");
    else if (style.onLoss !== "bare") draw(last);
    else {print(`\n${
        mines.map((m) => m ? "*" : "-").join("").replace(/.{10}/g, "$&\n")
      }`);}
    print("You lose.\n");
  };
  const isWon = () => {
    const closed =
      cells.filter((cell, i) => !mines[i] && ".F".includes(cell)).length;
    const isFlagged = cells.every((cell, i) => !mines[i] || cell === "F");
    if (has("flags-win") && isFlagged) return true;
    return !has("never-wins") && closed <= (has("wins-early") ? 1 : 0) &&
      (isFlagged || !style.needsFlags);
  };

  const leak = (fault) => {
    if (!has(fault)) return;
    print(`\n${LEAKS[style.leak](mines.map((m, i) => m ? "*" : hint(i)))}\n`);
  };

  leak("leaks-at-start");
  for (;;) {
    leak("leaks-each-turn");
    draw();
    print(
      has("other-prompt")
        ? "1) Open 2) Mark 3) Unmark 4) Leave: "
        : style.prompt,
    );
    if (style.counterAt === "after-prompt") print(`(${left} flags left) `);
    const command = keys.one();
    if (command === 4 && has("crashes-on-quit")) throw new Stop(CRASH);
    if (command === 4 && has("asks-before-quit")) askLocation();
    if (command === 4 && !has("no-quit")) {
      if (!style.confirmsQuit || ask(style.quitQuestion ?? "sure")) {
        return "quit";
      }
    }
    if (has("flag-not-written") && (command === 2 || command === 3)) continue;
    const cell = command >= 1 && command <= 3 ? askCell(command) : undefined;
    if (cell === undefined) continue;
    if (style.confirmsMove?.(command, cell) && !ask("sure")) continue;
    if (style.debugs) print(`DEBUG command=${command} cell=${cell}\n`);
    if (
      mines[cell] && (command === 1 || (command === 2 && has("flag-explodes")))
    ) {
      lose(cell);
      if (has("floods-after-loss")) throw new Stop(ENDINGS.flood);
      if (!has("survives")) return "lost";
    } else if (command === 1) {
      if (has("crashes-in-corner") && cell === 89) throw new Stop(CRASH);
      reveal(cell);
    } else if (
      command === 2 && !has("flag-ignored") &&
      !(has("flag-limit") && left === 0)
    ) {
      cells[cell] = "F";
      leak("leaks-after-flag");
      left += has("counts-up")
        ? 1
        : has("counts-right-flags")
        ? -mines[cell]
        : -1;
    } else if (command === 3 && !has("unflag-ignored")) {
      if (has("hangs-on-unflag")) throw new Stop(ENDINGS.hang);
      const opens = has("unflag-opens") ||
        (has("unflag-opens-safe") && !mines[cell]);
      if (has("unflag-removes-bomb")) mines[cell] = 0;
      cells[cell] = opens ? hint(cell) : ".";
      left += has("no-refund") ? 0 : has("counts-up") ? -1 : 1;
    }
    if (isWon() && (command === 1 || !has("wins-on-reveal-only"))) {
      if (style.drawsWin) draw();
      print(
        has("says-lost-at-win")
          ? "You hit a bomb.\n"
          : style.winText ?? "You win!\n",
      );
      return "won";
    }
    pause(
      command === 3 && style.unflagPauses !== undefined ? "unflag" : "move",
    );
  }
}
