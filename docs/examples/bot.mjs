// A small Minesweeper bot. It opens the cells that a single number proves safe.
// When there are none, it guesses. bot.py is the same bot in Python.
//
//   deno task simulate --bot "node docs/examples/bot.mjs" --against best

import { createInterface } from "node:readline";

/** The board is a list of rows, such as "01..". A dot is a hidden cell. */
function chooseMove(board) {
  // A cell is [row, column], and both count from 0.
  const cells = board.flatMap((text, row) => [...text].map((_, c) => [row, c]));
  const hidden = cells.filter(([row, col]) => board[row][col] === ".");

  // A clue is a number, together with the hidden cells that touch it.
  const clues = [];
  for (const [row, col] of cells) {
    if (board[row][col] === ".") continue;
    const around = hidden.filter(([r, c]) =>
      Math.abs(r - row) <= 1 && Math.abs(c - col) <= 1
    );
    clues.push({ number: Number(board[row][col]), around });
  }

  // Rule 1: if a 2 touches only 2 hidden cells, both of them are mines.
  const mines = new Set();
  for (const { number, around } of clues) {
    if (around.length === number) around.forEach((cell) => mines.add(cell));
  }

  // Rule 2: if a 2 touches 2 known mines, its other hidden cells are safe.
  const safe = new Set();
  for (const { number, around } of clues) {
    const others = around.filter((cell) => !mines.has(cell));
    const knownMines = around.length - others.length;
    if (knownMines === number) others.forEach((cell) => safe.add(cell));
  }

  // "best" is the guess. It is opened only when "safe" is empty.
  return { safe: [...safe], best: hidden.find((cell) => !mines.has(cell)) };
}

// Each line of input is one position. Answer it with one line of output.
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(chooseMove(JSON.parse(line).board)));
}
