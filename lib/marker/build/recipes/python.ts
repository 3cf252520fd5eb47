import { languageOf, replaceInCode } from "../languages.ts";
import {
  neededTool,
  OUR_FOLDER,
  type Recipe,
  type RecipeRequest,
} from "./recipe.ts";

/** Python runs this file first. It stands in for the Windows console. */
const CONSOLE = String.raw`import os, sys, time

def system(command, real=os.system):
    word = (command.lower().replace(".", " ").replace(">", " ").split() or ["pause"])[0]
    if word in ("cls", "clear"):
        print()
    elif word not in ("pause", "color", "title", "mode", "chcp", "timeout"):
        sys.stdout.flush()
        return real(command)
    return 0

def sleep(seconds, real=time.sleep):
    real(seconds if seconds > 10 else 0)

os.system, time.sleep = system, sleep
`;

/** This is added for a program that uses the modules of Windows. */
const WINDOWS_MODULES = String.raw`
# These two take the module msvcrt as a sign of Windows, so they are loaded first.
import getpass, subprocess
import itertools, types

def getwch():
    key = sys.stdin.read(1)
    if not key:
        sys.exit()
    if key == "\n":
        return "\r"
    # Each key comes on a line of its own, and that line's end is no key.
    sys.stdin.readline()
    return key

class Anything:
    def __getattr__(self, name):
        return self
    def __call__(self, *arguments):
        return 1

msvcrt = sys.modules["msvcrt"] = types.ModuleType("msvcrt")
msvcrt.getwch = msvcrt.getwche = getwch
msvcrt.getch = msvcrt.getche = lambda: getwch().encode()
msvcrt.kbhit = itertools.cycle([False, True]).__next__
msvcrt.putwch = lambda key: print(key, end="")
msvcrt.putch = lambda key: print(key.decode(), end="")

winsound = sys.modules["winsound"] = types.ModuleType("winsound")
winsound.Beep = winsound.MessageBeep = Anything()
if os.name != "nt":
    import ctypes
    ctypes.windll = Anything()
`;

/** This is added for a program that starts commands, as it may to clear the screen. */
const WINDOWS_COMMANDS = String.raw`
import subprocess

def start(self, args, *more, real=subprocess.Popen.__init__, **options):
    words = args.split() if isinstance(args, str) else args
    if isinstance(words, list) and words and str(words[0]).lower() in ("cmd", "cmd.exe", "cls"):
        print()
        args = "true"
    real(self, args, *more, **options)

if os.name != "nt":
    subprocess.Popen.__init__ = start
`;

/** This is added for a program that names an encoding that only Windows has. */
const WINDOWS_ENCODINGS = String.raw`
import codecs

codecs.register(lambda name: codecs.lookup("utf-8") if name in ("ansi", "mbcs", "oem") else None)
`;

/** This is added for a program that uses a library for colours. */
const COLOUR_MODULES = String.raw`
import types

class NoColour:
    def __getattr__(self, name):
        return ""

def nothing(*arguments, **options):
    pass

colorama = sys.modules["colorama"] = types.ModuleType("colorama")
colorama.Fore = colorama.Back = colorama.Style = NoColour()
colorama.init = colorama.deinit = colorama.just_fix_windows_console = nothing
termcolor = sys.modules["termcolor"] = types.ModuleType("termcolor")
termcolor.colored = lambda text, *colours, **options: str(text)
termcolor.cprint = lambda text, *colours, end="\n", **options: print(text, end=end)
`;

/** A key that is read and not used is only a pause. */
const PAUSE = /(?<=^[ \t]*|[:;][ \t]*)(?:msvcrt\.)?getw?che?\(\)(?=[ \t]*$)/gm;

export async function pythonRecipe(
  { sources, folder, tools }: RecipeRequest,
): Promise<Recipe> {
  const name = await neededTool(tools, "python3", "python", "py");
  // The name may be a script that picks a version, which is slow on every run.
  const asked = await tools.try([
    name,
    "-c",
    "import sys; print(sys.executable)",
  ]);
  const path = asked?.output.trim() ?? "";
  const scripts = sources.filter(({ path }) => languageOf(path) === "python");
  const ifUsed = (names: RegExp, code: string): string =>
    scripts.some(({ text }) => names.test(text)) ? code : "";
  const files = Object.fromEntries(
    scripts.filter(({ text }) => text.includes("msvcrt"))
      .map((file) => [file.path, replaceInCode(file, PAUSE, () => "None")]),
  );
  files[`${OUR_FOLDER}/sitecustomize.py`] = CONSOLE +
    ifUsed(/msvcrt|winsound|windll/, WINDOWS_MODULES) +
    ifUsed(/subprocess/, WINDOWS_COMMANDS) +
    ifUsed(/["'](ansi|mbcs|oem)["']/i, WINDOWS_ENCODINGS) +
    ifUsed(/colorama|termcolor/, COLOUR_MODULES);
  return {
    files,
    // -B keeps Python from writing compiled files into the folder.
    run: [/^[ -~]+$/.test(path) ? path : name, "-B", "{source}"],
    environments: [{ PYTHONPATH: `${folder}/${OUR_FOLDER}` }],
  };
}
