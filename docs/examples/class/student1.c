/* A correct coursework game, for trying the marker. It earns both bonuses. */
#include <stdio.h>

enum { ROWS = 9, COLS = 10 };
int bomb[ROWS][COLS], bombs, flags, opened;
char shown[ROWS][COLS];

int is_on_board(int row, int col) {
  return row >= 0 && row < ROWS && col >= 0 && col < COLS;
}

void reveal(int row, int col) {
  if (!is_on_board(row, col) || shown[row][col] != '.') return;
  int count = 0;
  for (int r = row - 1; r <= row + 1; r++)
    for (int c = col - 1; c <= col + 1; c++)
      if (is_on_board(r, c)) count += bomb[r][c];
  shown[row][col] = count > 0 ? '0' + count : ' ';
  opened++;
  if (count > 0) return;
  for (int r = row - 1; r <= row + 1; r++)
    for (int c = col - 1; c <= col + 1; c++) reveal(r, c);
}

void print_board(int is_lost) {
  printf("\n  0 1 2 3 4 5 6 7 8 9\n");
  for (int r = 0; r < ROWS; r++) {
    printf("%d", r);
    for (int c = 0; c < COLS; c++)
      printf(" %c", is_lost && bomb[r][c] ? '*' : shown[r][c]);
    printf("\n");
  }
}

int main(void) {
  FILE *map = fopen("map.txt", "r");
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLS; c++) {
      if (!map || fscanf(map, "%d", &bomb[r][c]) != 1) return 1;
      bombs += bomb[r][c];
      shown[r][c] = '.';
    }
  while (opened + bombs < ROWS * COLS) {
    int command, row, col;
    print_board(0);
    printf("Flags remaining: %d\n", bombs - flags);
    printf("1. Reveal / 2. Flag / 3. Un-Flag / 4. Quit [1-4]? ");
    if (scanf("%d", &command) != 1 || command == 4) return 0;
    if (command < 1 || command > 4) continue;
    char needed = command == 3 ? 'F' : '.';
    for (;;) {
      printf("Row and column? ");
      if (scanf("%d %d", &row, &col) != 2) return 0;
      if (is_on_board(row, col) && shown[row][col] == needed) break;
      printf("Invalid Location\n");
    }
    if (command != 1) {
      shown[row][col] = command == 2 ? 'F' : '.';
      flags += command == 2 ? 1 : -1;
    } else if (bomb[row][col]) {
      print_board(1);
      printf("You hit a bomb.\n");
      return 0;
    } else {
      reveal(row, col);
    }
  }
  printf("You win!\n");
}
