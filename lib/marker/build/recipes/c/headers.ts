// Small headers that stand in for those of Windows on other systems. They hold
// what beginners use in a console program. Colours and sounds do nothing.

const TCHAR = `#pragma once
#include <string.h>
typedef char TCHAR, _TCHAR;
#define _tmain main
#define _T(text) text
#define _TEXT(text) text
#define TEXT(text) text
#define _tprintf printf
#define _tscanf scanf
#define _tfopen fopen
#define _tcslen strlen
`;

const CONIO = `#pragma once
#include <stdio.h>
#define putch putchar
#define _putch putchar
#define cprintf printf
#define _cprintf printf
#define cscanf scanf
#define _cscanf scanf
#define cputs(text) fputs(text, stdout)
#define _cputs(text) fputs(text, stdout)
`;

/** These functions change only how the console looks or sounds. */
const IGNORED =
  `SetConsoleTextAttribute SetConsoleTitle SetConsoleTitleA SetConsoleTitleW
  SetConsoleOutputCP SetConsoleCP SetConsoleCursorInfo GetConsoleCursorInfo SetConsoleMode
  GetConsoleMode SetConsoleWindowInfo SetConsoleScreenBufferSize FillConsoleOutputCharacter
  FillConsoleOutputCharacterA FillConsoleOutputCharacterW FillConsoleOutputAttribute
  FlushConsoleInputBuffer CloseHandle Beep MessageBeep MessageBox MessageBoxA MessageBoxW
  PlaySound ShowWindow MoveWindow GetConsoleOutputCP GetWindowRect SetWindowPos SetWindowLong
  SetCurrentConsoleFontEx GetCurrentConsoleFontEx SetConsoleDisplayMode`.split(
    /\s+/,
  );

const COLOURS = ["FOREGROUND", "BACKGROUND"].flatMap((layer, half) =>
  ["BLUE", "GREEN", "RED", "INTENSITY"].map((name, bit) =>
    `#define ${layer}_${name} ${1 << 4 * half + bit}\n`
  )
);

const WINDOWS = String.raw`#pragma once
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>
#include <tchar.h>
typedef void VOID, *HANDLE, *HWND, *LPVOID;
typedef int BOOL, INT;
typedef unsigned UINT;
typedef long LONG;
typedef unsigned long DWORD, ULONG, *LPDWORD;
typedef unsigned long long ULONGLONG;
typedef short SHORT;
typedef unsigned short WORD, USHORT;
typedef char CHAR, *LPSTR;
typedef const char *LPCSTR, *LPCTSTR;
typedef unsigned char BYTE, UCHAR, BOOLEAN;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct {
  COORD dwSize, dwCursorPosition;
  WORD wAttributes;
  SMALL_RECT srWindow;
  COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;
typedef struct { LONG left, top, right, bottom; } RECT;
typedef struct {
  ULONG cbSize;
  DWORD nFont;
  COORD dwFontSize;
  UINT FontFamily, FontWeight;
  wchar_t FaceName[32];
} CONSOLE_FONT_INFOEX;
typedef struct {
  WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
} SYSTEMTIME;
typedef struct { long long QuadPart; } LARGE_INTEGER;
#if !defined WIN32_LEAN_AND_MEAN && !defined __cplusplus
typedef unsigned char boolean, byte;
#endif
#define FF_DONTCARE 0
#define FW_NORMAL 400
#define FW_BOLD 700
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define WINAPI
#define MAX_PATH 260
#define CP_UTF8 65001
#define STD_INPUT_HANDLE ((DWORD) -10)
#define STD_OUTPUT_HANDLE ((DWORD) -11)
#define STD_ERROR_HANDLE ((DWORD) -12)
#define INVALID_HANDLE_VALUE ((HANDLE) -1)
#define ENABLE_PROCESSED_OUTPUT 1
#ifndef ENABLE_VIRTUAL_TERMINAL_PROCESSING
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#endif
${COLOURS.join("")}
static inline BOOL succeed_quietly(void) { return TRUE; }
${IGNORED.map((name) => `#define ${name}(...) succeed_quietly()\n`).join("")}
#define ZeroMemory(place, size) memset(place, 0, size)
#define ExitProcess exit
static inline HANDLE GetStdHandle(DWORD which) { return (HANDLE) 1; }
static inline HWND GetConsoleWindow(void) { return (HWND) 1; }
static inline DWORD GetTickCount(void) {
  struct timespec moment;
  clock_gettime(CLOCK_MONOTONIC, &moment);
  return moment.tv_sec * 1000 + moment.tv_nsec / 1000000;
}
#define GetTickCount64 GetTickCount
#define timeGetTime GetTickCount
#define QueryPerformanceCounter(to) ((to)->QuadPart = GetTickCount(), TRUE)
#define QueryPerformanceFrequency(to) ((to)->QuadPart = 1000, TRUE)
#define WriteConsoleA(console, text, size, ...) fwrite(text, 1, size, stdout)
#define WriteConsole WriteConsoleA
static inline void GetLocalTime(SYSTEMTIME *to) {
  time_t now = time(0);
  struct tm *at = localtime(&now);
  to->wYear = at->tm_year + 1900, to->wMonth = at->tm_mon + 1, to->wDay = at->tm_mday;
  to->wDayOfWeek = at->tm_wday, to->wHour = at->tm_hour, to->wMinute = at->tm_min;
  to->wSecond = at->tm_sec, to->wMilliseconds = 0;
}
#define GetSystemTime GetLocalTime
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) {
  if (place.X == 0 && place.Y == 0) putchar('\n');
  return printf("\033[%d;%dH", place.Y + 1, place.X + 1) > 0;
}
static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info) {
  CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}, {80, 25}};
  *info = usual;
  return TRUE;
}
`;

const IO = `#pragma once
#include <stdio.h>
#define _setmode(...) 0
static inline int _access(const char *name, int mode) {
  FILE *file = fopen(name, "r");
  return file ? fclose(file) : -1;
}
`;

/** Visual Studio makes a header like this for each project. */
const PROJECT = "#include <stdio.h>\n#include <stdlib.h>\n#include <tchar.h>\n";

/** The headers, by their names in lower case. */
export const WINDOWS_HEADERS: Readonly<Record<string, string>> = {
  "conio.h": CONIO,
  "windows.h": WINDOWS,
  "tchar.h": TCHAR,
  "io.h": IO,
  "stdafx.h": PROJECT,
  "pch.h": PROJECT,
  "process.h": "#include <stdlib.h>\n",
  "malloc.h": "#include <stdlib.h>\n",
  ...Object.fromEntries(
    [
      "sdkddkver",
      "targetver",
      "direct",
      "dos",
      "crtdbg",
      "mmsystem",
      "wincon",
      "synchapi",
    ]
      .map((name) => [`${name}.h`, ""]),
  ),
};
