// Names that a compiler for Windows has without any special header. A program
// gets only those that it uses and does not define, so that none can clash.

/** The functions of our library. */
const DECLARATIONS = [
  "int marker_getch(void)",
  "int marker_pause(void)",
  "int marker_kbhit(void)",
  "int marker_system(const char *)",
  "int marker_sleep(unsigned long)",
  "int marker_drop_line(void)",
  "int marker_scan(void *, const char *, const char *, ...)",
  "char *marker_read_line(char *, unsigned long)",
  "char *marker_gets(char *)",
  "char *marker_itoa(long, char *, int)",
  "char *marker_change_case(char *, int)",
  "int marker_compare(const char *, const char *, unsigned long)",
];

/**
 * Microsoft's string functions take a size, which C++ may leave out. These
 * macros pick the right argument in both cases.
 */
const HELPERS = `#define MARKER_FOURTH(a, b, c, d, ...) d
#define MARKER_LAST(...) MARKER_FOURTH(__VA_ARGS__, MARKER_OF_3, MARKER_OF_2, 0, 0)(__VA_ARGS__)
#define MARKER_OF_2(a, b) b
#define MARKER_OF_3(a, b, c) c
#define MARKER_SIZE(to, size, ...) size
`;

const TYPES = { errno_t: "int", rsize_t: "__SIZE_TYPE__" };

/** Each line is a macro: its names, then its parameters and its meaning. */
const MACROS = `
__int64 long long
__cdecl|__stdcall
_countof(array) (sizeof(array) / sizeof(*(array)))
scanf_s(...) marker_scan(stdin, 0, __VA_ARGS__)
fscanf_s(file, ...) marker_scan(file, 0, __VA_ARGS__)
sscanf_s(text, ...) marker_scan(0, text, __VA_ARGS__)
printf_s printf
fprintf_s fprintf
sprintf_s(to, ...) MARKER_PRINT(to, __VA_ARGS__)
_snprintf snprintf
fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) ? 0 : 2)
freopen_s(file, name, mode, old) ((*(file) = freopen(name, mode, old)) ? 0 : 2)
fread_s(to, room, size, count, file) fread(to, size, count, file)
gets_s(to, ...) marker_read_line(to, MARKER_SIZE(to, ##__VA_ARGS__, sizeof(to), 0))
strcpy_s(to, ...) (strcpy(to, MARKER_LAST(to, __VA_ARGS__)), 0)
strcat_s(to, ...) (strcat(to, MARKER_LAST(to, __VA_ARGS__)), 0)
strncpy_s(to, room, from, count) (snprintf(to, room, "%.*s", (int) (count), from), 0)
strtok_s strtok_r
strnlen_s strnlen
memcpy_s(to, room, from, count) (memcpy(to, from, count), 0)
localtime_s(to, from) (localtime_r(from, to), 0)
itoa|_itoa|ltoa|_ltoa marker_itoa
_itoa_s(value, to, ...) (marker_itoa(value, to, MARKER_LAST(to, __VA_ARGS__)), 0)
strupr|_strupr(text) marker_change_case(text, 1)
strlwr|_strlwr(text) marker_change_case(text, 0)
stricmp|_stricmp|strcmpi|_strcmpi(a, b) marker_compare(a, b, -1)
strnicmp|_strnicmp marker_compare
_strdup strdup
_fileno fileno
flushall|_flushall() fflush(stdout)
__min(a, b) ((a) < (b) ? (a) : (b))
__max(a, b) ((a) > (b) ? (a) : (b))
`;

/** Turbo C has these in `conio.h` and `dos.h`. No compiler of today has them. */
const TURBO_MACROS = String.raw`
textcolor|textbackground|textattr|textmode|_setcursortype(value) ((void) 0)
highvideo|lowvideo|normvideo|clreol|nosound() ((void) 0)
delay|sound(value) ((void) 0)
clrscr() __builtin_printf("\n")
gotoxy(x, y) __builtin_printf("\033[%d;%dH", (int) (y), (int) (x))
`;
const TURBO_COLOURS =
  `BLACK BLUE GREEN CYAN RED MAGENTA BROWN LIGHTGRAY DARKGRAY LIGHTBLUE
  LIGHTGREEN LIGHTCYAN LIGHTRED LIGHTMAGENTA YELLOW WHITE BLINK`.split(/\s+/);

/** The definitions of those macros in a table that a program needs. */
function macrosIn(
  table: string,
  isNeeded: (name: string) => boolean,
): string[] {
  return table.trim().split("\n").flatMap((line) => {
    const [, names, rest] = /^([\w|]+)(.*)/.exec(line)!;
    return names.split("|").filter(isNeeded)
      .map((name) => `#define ${name}${rest}\n`);
  });
}

function turboDefinitions(
  code: string,
  isNeeded: (name: string) => boolean,
): string {
  if (!/\b(conio|dos)\.h\b/.test(code)) return "";
  // A program with a colour function of its own has its own colours too.
  const colours = ["textcolor", "textbackground", "textattr"].some(isNeeded)
    ? TURBO_COLOURS
    : [];
  const isListed = (name: string): boolean =>
    new RegExp(String.raw`\benum\b[^;]*\b${name}\b|\b${name}\s*=[^=]`).test(
      code,
    );
  return [
    ...macrosIn(TURBO_MACROS, isNeeded),
    ...colours.map((name, value) =>
      isNeeded(name) && !isListed(name) ? `enum { ${name} = ${value} };\n` : ""
    ),
  ].join("");
}

const FOR_C = `#define MARKER_PRINT snprintf
`;
const FOR_CPP = `#define MARKER_PRINT print_to_text
template <class... T> int print_to_text(char *to, const char *form, T... values) {
  return __builtin_sprintf(to, form, values...);
}
template <class... T> int print_to_text(char *to, unsigned long room, const char *form, T... values) {
  return __builtin_snprintf(to, room, form, values...);
}
`;

/** In C++ a macro called `min` would break the standard headers. */
function comparison(name: string, language: "c" | "c++"): string {
  const choice = `((a) ${name === "min" ? "<" : ">"} (b) ? (a) : (b))`;
  return language === "c"
    ? `#define ${name}(a, b) ${choice}\n`
    : `template <class A, class B> auto ${name}(A a, B b) -> decltype(true ? A() : B()) { return ${choice}; }\n`;
}

/** The header that is read before a program whose code is `code`. */
export function definitionsFor(
  code: string,
  ownNames: ReadonlySet<string>,
  language: "c" | "c++",
  isWindows: boolean,
): string {
  const words = new Set(code.match(/\w+/g));
  const isNeeded = (name: string): boolean =>
    words.has(name) && !ownNames.has(name);
  const macros = isWindows ? "" : [
    HELPERS,
    ...Object.entries(TYPES).filter(([name]) => isNeeded(name))
      .map(([name, type]) => `typedef ${type} ${name};\n`),
    language === "c" ? FOR_C : FOR_CPP,
    ...macrosIn(MACROS, isNeeded),
    ...["min", "max"].filter((name) =>
      !ownNames.has(name) &&
      new RegExp(String.raw`(?<![\w:.])${name}\s*\(`).test(code) &&
      (language === "c" || /windows\.h/.test(code))
    ).map((name) => comparison(name, language)),
  ].join("");
  const declarations = DECLARATIONS.filter((declaration) => {
    const [name] = /marker_\w+/.exec(declaration)!;
    return words.has(name) || macros.includes(name);
  });
  return declarations.map((declaration) => `${declaration};\n`).join("") +
    macros + turboDefinitions(code, isNeeded);
}
