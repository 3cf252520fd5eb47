# A coursework game with one fault, for trying the marker.

with open("map.txt") as file:
    values = file.read().split()
bombs = {divmod(i, 10) for i in range(90) if values[i] == "1"}
shown = {divmod(i, 10): "." for i in range(90)}


def number_at(row, col):
    # The fault is here: range() stops before its end, so both need "+ 2".
    rows, cols = range(row - 1, row + 1), range(col - 1, col + 1)
    count = sum((r, c) in bombs for r in rows for c in cols)
    return str(count) if count > 0 else " "


def print_board():
    print("\n ", *range(10))
    for row in range(9):
        print(row, *[shown[row, col] for col in range(10)])


def ask_cell(needed):
    while True:
        cell = int(input("Row? ")), int(input("Column? "))
        if shown.get(cell) == needed:
            return cell
        print("Invalid Location")


while True:
    print_board()
    flags = {cell for cell in shown if shown[cell] == "F"}
    if flags == bombs and "." not in shown.values():
        print("You win!")
        break
    print("Flags remaining:", len(bombs) - len(flags))
    command = input("1. Reveal / 2. Flag / 3. Un-Flag / 4. Quit [1-4]? ")
    if command == "1":
        cell = ask_cell(".")
        if cell in bombs:
            shown.update(dict.fromkeys(bombs, "*"))
            print_board()
            print("You hit a bomb.")
            break
        shown[cell] = number_at(*cell)
    elif command == "2":
        shown[ask_cell(".")] = "F"
    elif command == "3":
        shown[ask_cell("F")] = "."
    elif command == "4":
        break
