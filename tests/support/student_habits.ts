// @ts-nocheck: tests carry no annotations
// The habits and faults that a simulated student can have.

const PROMPT = "1. Reveal / 2. Flag / 3. Un-Flag / 4. Quit [1-4]? ";

/** The choices that the coursework leaves open. The first is the plainest. */
export const CHOICES = {
  cascades: [false, true],
  needsFlags: [true, false],
  origin: [0, 0, 1],
  gap: [" ", "", "  ", "\t", " | ", "|", " │ ", "] ["],
  frame: [["", ""], ["| ", " |"], ["║", "║"], ["[", "]"], ["# ", " #"]],
  label: ["N ", "N: ", "N.", "N. ", "Row N\t", " N) ", ""],
  labelsRight: [false, true],
  rule: ["", "", "+--+--+--+--+--+", " ", ".".repeat(60)],
  ruleEvery: [1, 1, 3],
  heading: ["above", "below", "both"],
  trims: [false, true],
  colours: [false, true],
  clears: ["", "\x1b[2J\x1b[H", "\x1bc", "\n\n\n\n"],
  lineEnd: ["\n", "\r\n"],
  counter: [
    "Flags remaining: N",
    "N flag(s) left.",
    "Bombs: B, flags=N",
    "[0N/B]",
    "Flags left:-N",
  ],
  counterAt: ["below", "above", "beside"],
  banner: [
    "",
    "*** MINESWEEPER 2.0 ***\n. hidden  F flag  * bomb\n",
    `Help: ${PROMPT}\n`,
    "Loading..........\n",
  ],
  debugs: [false, false, true],
  prompt: [
    PROMPT,
    PROMPT.replaceAll("-", "--"),
    PROMPT.replaceAll(" / ", "\n"),
  ],
  reads: ["scanf", "scanf-apart", "line-pair", "line-each", "line-comma"],
  refusesEarly: [undefined, undefined, "row", "both"],
  redraws: [false, true],
  pauses: [[], ["end"], ["start", "end"], ["move"], ["refusal"], [
    "start",
    "move",
    "refusal",
  ]],
  atEndOfInput: ["exit", "flood", "hang", "error"],
  onLoss: ["bombs", "everything", "keeps-flags", "marks-hit", "bare"],
  drawsWin: [true, false],
  code: [0, 0, 23],
  asksFirst: [
    [],
    [],
    [],
    [],
    ["name"],
    ["ready"],
    ["READY"],
    ["name", "ready"],
    ["ready", "name"],
    ["level"],
    ["file"],
    ["name", "level"],
  ],
  mainMenu: [
    undefined,
    undefined,
    undefined,
    undefined,
    "menu",
    "menu-zero",
    "menu-letters",
  ],
  asksAgain: [
    undefined,
    undefined,
    undefined,
    "again",
    "again-unless-n",
    "again-words",
    "again-one-zero",
    "again-list",
    "again-french",
    "again-or-q",
  ],
  asksAgainAfterQuit: [false, true],
  confirmsQuit: [false, false, false, true],
  readsLastLineEnd: [true, true, true, true, false],
  leak: ["file", "drawn", "lists", "one-line", "places"],
};

/**
 * Questions outside the game. An answer in `yes` goes on to a game, and one in
 * `no` does not. Any other answer counts as `otherwise`, or is asked for again.
 */
// deno-fmt-ignore
export const QUESTIONS = {
  name: { text: "What is your name? ", otherwise: true },
  ready: { text: "Ready to start? (y/n) ", yes: ["y"], otherwise: false },
  READY: { text: "Shall we begin [Y/N]: ", yes: ["Y"], no: ["N"] },
  level: { text: "Difficulty, 1 to 3: ", yes: ["1", "2", "3"] },
  file: { text: "Name of the map file: ", yes: ["map.txt"] },
  menu: { text: "1. Start\n2. Help\n3. About\n4. Scores\n5. Exit\nChoice: ", yes: ["1"], no: ["5"] },
  "menu-zero": { text: "*** 1. play ***\n*** 0. exit ***\nSelect> ", yes: ["1"], no: ["0"] },
  "menu-letters": { text: "[P]lay  [E]xit: ", yes: ["P"], no: ["E"] },
  again: { text: "Play again? (y/n) ", yes: ["y"], no: ["n"] },
  "again-unless-n": { text: "One more round? ", no: ["n"], otherwise: true },
  "again-words": { text: "Another game (yes/no): ", yes: ["yes"], no: ["no"] },
  "again-one-zero": { text: "Continue? 1 = yes, 0 = no: ", no: ["0"], otherwise: true },
  "again-list": { text: "\n1) New game\n2) Leave\n> ", yes: ["1"], no: ["2"] },
  "again-french": { text: "Rejouer ? (O/N) ", yes: ["O"], no: ["N"] },
  "again-or-q": { text: "Type x to quit, or anything else to restart: ", no: ["x"], otherwise: true },
  sure: { text: "Are you sure? (y/n) ", yes: ["y"], otherwise: false },
  "sure-one-zero": { text: "Really quit? 1 = yes, 0 = no: ", yes: ["1"], otherwise: false },
  riddle: { text: "Play again? ", yes: ["ja"], no: ["nein"] },
};

const inRows = (cells, rowOf) =>
  Array.from(
    { length: 9 },
    (_, row) => rowOf(cells.slice(10 * row, 10 * row + 10), row),
  );

/** Ways to print the real map, from its cells: `*`, a digit or a space. */
// deno-fmt-ignore
export const LEAKS = {
  file: (cells) => inRows(cells, (row) => row.map((c) => +(c === "*")).join(" ")).join("\n"),
  drawn: (cells) => inRows(cells, (row, r) => `${r}|${row.join("").replaceAll("*", "B")}|`).join("\n"),
  lists: (cells) => inRows(cells, (row) => `[${row.map((c) => c === "*" ? -1 : +c).join(", ")}]`).join("\n"),
  "one-line": (cells) => `[${inRows(cells, (row) => `[${row.map((c) => `'${c}'`).join(", ")}]`).join(", ")}]`,
  places: (cells) => cells.flatMap((c, i) => c === "*" ? `bomb at (${Math.floor(i / 10)}, ${i % 10})` : []).join("\n"),
  set: (cells) => `{${cells.flatMap((c, i) => c === "*" ? `(${Math.floor(i / 10)}, ${i % 10})` : []).reverse().join(", ")}}`,
  counted: (cells) => [...cells.keys()].filter((i) => cells[i] === "*").map((i, n) => `bomb ${n}: x=${i % 10} y=${Math.floor(i / 10)}`).join("\n"),
  "by-cell": (cells) => cells.map((c, i) => `map[${Math.floor(i / 10)}][${i % 10}] = ${+(c === "*")}`).join("\n"),
  turned: (cells) => cells.map((_, i) => +(cells[i % 9 * 10 + Math.floor(i / 9)] === "*") + (i % 9 === 8 ? "\n" : " ")).join(""),
};

/** Each fault with the one check that it must cost, and the style that it needs. */
export const FAULTS = {
  "crashes-in-corner": ["runs"],
  "hangs-on-unflag": ["runs"],
  "floods-on-refusal": ["runs"],
  "crashes-on-quit": ["runs"],
  "crashes-at-exit": ["runs", {
    asksAgain: undefined,
    mainMenu: undefined,
    confirmsQuit: false,
  }],
  "floods-after-loss": ["runs"],
  "hangs-in-cascade": ["runs", { cascades: true }],
  "leaks-at-start": ["board"],
  "leaks-each-turn": ["board"],
  "leaks-after-flag": ["board"],
  "hidden-as-hash": ["board", { frame: ["| ", " |"] }],
  "empty-as-zero": ["board"],
  "flag-as-p": ["board"],
  "no-axes": ["board"],
  "shows-bombs": ["board"],
  "other-prompt": ["board", { banner: "", mainMenu: undefined }],
  "wraps": ["hints"],
  "sides-only": ["hints"],
  "misses-first-row": ["hints"],
  "misses-last-row": ["hints"],
  "ten-flags": ["flags-left"],
  "no-count": ["flags-left"],
  "counts-up": ["flags-left"],
  "count-below-zero": ["flags-left", { counter: "Flags remaining: N" }],
  "no-refund": ["flags-left"],
  "counts-right-flags": ["flags-left"],
  "no-diagonals": ["reveal", { cascades: true }],
  "no-rim": ["reveal", { cascades: true }],
  "opens-flags": ["reveal", { cascades: true }],
  "one-step": ["reveal", { cascades: true }],
  "swaps": ["reveal", { refusesEarly: undefined }],
  "flag-ignored": ["flag"],
  "flag-not-written": ["flag"],
  "flag-not-drawn": ["flag"],
  "flag-explodes": ["flag"],
  "unflag-ignored": ["unflag"],
  "unflag-opens": ["unflag"],
  "silent-refusal": ["invalid-location"],
  "back-to-menu": ["invalid-location", { refusesEarly: undefined }],
  "reveals-twice": ["invalid-location"],
  "reveals-empty-twice": ["invalid-location"],
  "flags-empty-cells": ["invalid-location"],
  "flags-open-cells": ["invalid-location"],
  "unflags-anything": ["invalid-location"],
  "refuses-last-column": ["invalid-location"],
  "runs-off-a-row": ["invalid-location", { refusesEarly: undefined }],
  "loses-count-on-refusal": ["flags-left"],
  "flag-limit": ["flags-left"],
  "off-by-one": ["reveal", { origin: 0 }],
  "spreads-past-numbers": ["reveal", { cascades: true, drawsWin: false }],
  "spreads-over-bombs": ["reveal", {
    cascades: true,
    drawsWin: false,
    needsFlags: false,
  }],
  "always-spreads": ["reveal", { cascades: true, drawsWin: false }],
  "one-bomb": ["loss", { onLoss: "bombs" }],
  "survives": ["loss"],
  "no-last-map": ["loss"],
  "flags-win": ["win"],
  "never-wins": ["win"],
  "wins-on-reveal-only": ["win", { needsFlags: true }],
  "wins-early": ["win"],
  "tests-bounds-once": ["invalid-location", { refusesEarly: undefined }],
  "asks-flag-twice-only": ["invalid-location", { refusesEarly: undefined }],
  "unflag-removes-bomb": ["unflag"],
  "says-lost-at-win": ["win"],
  "no-quit": ["quit"],
  "asks-before-quit": ["quit", { reads: "scanf", confirmsQuit: false }],
  "always-says-invalid": ["invalid-location"],
  "hides-last-bomb": ["loss", { onLoss: "bombs" }],
};

export function randomStyle(draw) {
  return Object.fromEntries(
    Object.entries(CHOICES).map(([name, all]) => [name, all[draw(all.length)]]),
  );
}

export const PLAIN = randomStyle(() => 0);
