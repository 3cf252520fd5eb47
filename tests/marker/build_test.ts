// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/board/errors.ts";
import { findSources, mainClassOf } from "../../lib/marker/build/sources.ts";

Deno.test("the game is told from the generator and from its helpers", () => {
  const found = (texts, kind) => {
    const files = Object.entries(texts).map(([path, text]) => ({ path, text }));
    const { main, others } = findSources(files, kind);
    return [main, ...others].map(({ path }) => path);
  };
  const inC = {
    "a.c": "int main() { srand(1); } // for Reveal",
    "b.c": '#include "part.c"\nint main() { play(); }',
    "part.c": "int x;",
    "play.c": 'void play() { puts("Reveal"); } /* main() calls it */',
    "b.exe": "",
  };
  assertEquals(found(inC, "game"), ["b.c", "play.c"]);
  assertEquals(found(inC, "generator")[0], "a.c");
  const inPython = {
    "main.py": "from ui import go",
    "ui.py": "'Reveal'",
    "gen.py": "import random",
  };
  assertEquals(found(inPython, "game"), ["main.py"]);
  assertThrows(
    () => found({ "a.py": "Reveal", "b.py": "Reveal 2" }, "game"),
    InputError,
    "could each be",
  );
  assertThrows(() => found({ "a.zip": "" }, "game"), InputError, "unpack");
});

Deno.test("the same source twice is one program", () => {
  const files = ["a.c", "b.c"].map((path) => ({ path, text: "main() {}" }));
  assertEquals(findSources(files, "game").main.path, "a.c");
});

Deno.test("a Java class is known by its package and its file's name", () => {
  const text =
    "package a.b;\n// class Old\nclass Cell {}\npublic class Game {}";
  assertEquals(mainClassOf({ path: "src/Game.java", text }), "a.b.Game");
  assertEquals(mainClassOf({ path: "ann.java", text }), undefined);
});
