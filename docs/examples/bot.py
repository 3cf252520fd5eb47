# A small Minesweeper bot. It opens the cells that a single number proves safe.
# When there are none, it guesses. bot.mjs is the same bot in JavaScript.
#
#   deno task simulate --bot "python3 docs/examples/bot.py" --against best

import json
import sys


def choose_move(board):
    """The board is a list of rows, such as "01..". A dot is a hidden cell."""
    # A cell is (row, column), and both count from 0.
    cells = [(row, col) for row in range(len(board)) for col in range(len(board[0]))]
    hidden = [(row, col) for row, col in cells if board[row][col] == "."]

    # A clue is a number, together with the hidden cells that touch it.
    clues = []
    for row, col in cells:
        if board[row][col] == ".":
            continue
        around = [(r, c) for r, c in hidden if abs(r - row) <= 1 and abs(c - col) <= 1]
        clues.append((int(board[row][col]), around))

    # Rule 1: if a 2 touches only 2 hidden cells, both of them are mines.
    mines = set()
    for number, around in clues:
        if len(around) == number:
            mines.update(around)

    # Rule 2: if a 2 touches 2 known mines, its other hidden cells are safe.
    safe = []
    for number, around in clues:
        others = [cell for cell in around if cell not in mines]
        known_mines = len(around) - len(others)
        if known_mines == number:
            safe += [cell for cell in others if cell not in safe]

    # "best" is the guess. It is opened only when "safe" is empty.
    return {"safe": safe, "best": next(cell for cell in hidden if cell not in mines)}


# Each line of input is one position. Answer it with one line of output.
for line in sys.stdin:
    # Without flush, Python would hold the answer back, and the game would wait.
    print(json.dumps(choose_move(json.loads(line)["board"])), flush=True)
