/**
 * With this variable set, `fflush(stdin)` does nothing, as on Linux and in new
 * versions of Visual Studio. Without it, it drops the rest of the line.
 */
export const KEEPS_INPUT = "MARKER_KEEPS_INPUT";

/**
 * The functions that stand in for those of Windows. This is valid as C and as
 * C++. It uses only standard C, because a student may have a function of their
 * own called `read` or `write`.
 */
export const LIBRARY: string = String.raw`#undef min
#undef max
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__attribute__((constructor(101))) static void start(void) {
#ifdef MARKER_UNBUFFERS
  setvbuf(stdout, 0, _IONBF, 0);
#endif
#ifdef MARKER_READS_LINES
  /* In a file we can look back, and so tell whether a line has been begun. */
  const char *name = "marker-input.tmp";
  FILE *copy = fopen(name, "wb");
  for (int next; (next = getchar()) != EOF;) putc(next, copy);
  fclose(copy);
  freopen(name, "rb", stdin);
  remove(name);
#endif
}

static int is_inside_line(void) {
  long place = ftell(stdin);
  return place > 0 && fseek(stdin, place - 1, SEEK_SET) == 0 && getchar() != '\n';
}

static void skip_line_end(void) {
  int next = getchar();
  if (next != '\n') ungetc(next, stdin);
}

int marker_drop_line(void) {
  if (getenv("${KEEPS_INPUT}") || !is_inside_line()) return 0;
  for (int next = 0; next != '\n' && next != EOF;) next = getchar();
  return 0;
}

/* Each key comes on a line of its own, and an empty line is the Enter key. */
int marker_getch(void) {
  if (is_inside_line()) skip_line_end();
  int key = getchar();
  if (key == EOF) exit(0);
  if (key == '\n') return '\r';
  skip_line_end();
  return key;
}

int marker_pause(void) { return '\r'; }
int marker_sleep(unsigned long time) { return 0; }

/* It answers no and yes in turn, so that a loop that waits for either ends. */
int marker_kbhit(void) {
  static unsigned calls;
  return calls++ % 2;
}

int marker_compare(const char *a, const char *b, unsigned long most) {
  for (; most > 0; most--, a++, b++) {
    int difference = tolower((unsigned char) *a) - tolower((unsigned char) *b);
    if (difference || !*a) return difference;
  }
  return 0;
}

int marker_system(const char *command) {
  static const char *known[] = {"cls", "clear", "pause", "color", "title", "mode", "chcp", "timeout"};
  if (!command) return 1;
  command += strspn(command, " @");
  for (int i = 0; i < 8; i++) {
    size_t length = strlen(known[i]);
    if (marker_compare(command, known[i], length) || isalpha((unsigned char) command[length])) continue;
    if (i < 2) putchar('\n');
    return 0;
  }
  /* In a console, all earlier output is shown before that of the command. */
  fflush(stdout);
  return system(command);
}

/* Microsoft's scanf_s takes a size after each pointer to characters. */
int marker_scan(void *file, const char *text, const char *form, ...) {
  void *p[20] = {0};
  int count = 0;
  va_list more;
  va_start(more, form);
  for (const char *at = form; count < 20 && (at = strchr(at, '%')) && at[1]; at++) {
    int is_stored = at[1] != '*' && at[1] != '%';
    at += 1 + strspn(at + 1, "*0123456789hlLzjt");
    if (is_stored) p[count++] = va_arg(more, void *);
    if (is_stored && strchr("cs[", *at)) va_arg(more, unsigned);
    if (!*at) break;
  }
  va_end(more);
#define ALL p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], \
  p[10], p[11], p[12], p[13], p[14], p[15], p[16], p[17], p[18], p[19]
  return text ? sscanf(text, form, ALL) : fscanf((FILE *) file, form, ALL);
}

char *marker_read_line(char *to, unsigned long room) {
  unsigned long count = 0;
  int next;
  while ((next = getchar()) != '\n' && next != EOF) {
    if (count + 1 < room) to[count++] = next;
  }
  if (next == EOF && count == 0) return 0;
  to[count] = 0;
  return to;
}

char *marker_gets(char *to) { return marker_read_line(to, -1); }

char *marker_itoa(long value, char *to, int base) {
  char digits[70], *at = digits + 69;
  int is_negative = value < 0 && base == 10;
  unsigned long rest = is_negative ? -value : (unsigned) value;
  *at = 0;
  do *--at = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
  while (rest /= base);
  if (is_negative) *--at = '-';
  return strcpy(to, at);
}

char *marker_change_case(char *text, int is_upper) {
  for (unsigned char *at = (unsigned char *) text; *at; at++) {
    *at = is_upper ? toupper(*at) : tolower(*at);
  }
  return text;
}
`;
