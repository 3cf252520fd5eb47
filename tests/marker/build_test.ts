// @ts-nocheck: tests carry no annotations
import {
  assertEquals,
  assertMatch,
  assertRejects,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import { isLongWait } from "../../lib/marker/build/languages.ts";
import { withoutMapFolders } from "../../lib/marker/build/map_places.ts";
import { neededTool } from "../../lib/marker/build/recipes/recipe.ts";
import { InputError } from "../../lib/board/errors.ts";
import {
  findPrograms,
  javaNamesOf,
  javaProgramOf,
  kindsOf,
} from "../../lib/marker/build/sources.ts";
import { chooseVersion } from "../../lib/marker/build/versions.ts";
import { untried } from "../../lib/marker/assessment.ts";
import { DEFAULT_RUBRIC, gradeOf } from "../../lib/marker/rubric.ts";
import { studentFiles } from "../../lib/ui/reports/mark_files.ts";

const filesOf = (texts) =>
  Object.entries(texts).map(([path, text]) => ({ path, text }));
const found = (texts, kind = "game") =>
  findPrograms(filesOf(texts), kind).map(({ main, others }) =>
    [main, ...others].map(({ path }) => path).join(" ")
  );

Deno.test("the game is told from the generator and from its helpers", () => {
  const inC = {
    "a.c": "int main() { srand(1); } // for Reveal",
    "b.c": '#include "part.c"\nint main() { srand(1); play(); }',
    "part.c": "int x;",
    "play.c": 'void play() { puts("Reveal"); } /* main() calls it */',
    "b.exe": "",
  };
  assertEquals(found(inC), ["b.c play.c"]);
  assertEquals(found(inC, "generator"), ["a.c"]);
  const inPython = {
    "main.py": "from parts.ui import go\nimport gen",
    "parts/ui.py": "'Reveal'\nif __name__ == '__main__': go()",
    "gen.py": "import random # Reveal\nif __name__ == '__main__': make()",
  };
  assertEquals(found(inPython), ["main.py"]);
  assertEquals(found(inPython, "generator"), ["gen.py"]);
  assertThrows(() => found({ "a.zip": "" }), InputError, "unpack");
});

Deno.test("a submission's kinds are given only when they are clear", () => {
  const game = { "a.py": "'Reveal'" }, generator = { "b.py": "import random" };
  assertEquals(kindsOf(filesOf(generator)), ["generator"]);
  assertEquals(kindsOf(filesOf({ ...game, ...generator })), [
    "game",
    "generator",
  ]);
  assertEquals(kindsOf(filesOf({ ...generator, "c.py": "print()" })), []);
});

Deno.test("each project is built from its own files", () => {
  assertEquals(
    found({
      "one/main.c": "int main() { play(); }",
      "one/game.c": "void play() { reveal(); }",
      "one/game_old.c": "void play() { }",
      "two/main.c": "int main() { play(); }",
      "two/game.c": "void play() { reveal(1); }",
    }),
    ["one/main.c one/game.c", "two/main.c two/game.c"],
  );
  assertEquals(
    found({
      "Game.java": "class Game { void main() { new Board().reveal(); } }",
      "Board.java": "class Board { Cell cell; }",
      "Cell.java": "enum Cell {}",
      "Broken.java": "class Broken {",
    }),
    ["Game.java Board.java Cell.java"],
  );
});

Deno.test("the same source twice is one program", () => {
  assertEquals(found({ "a.c": "main() {}", "b.c": "main() {}" }), ["a.c"]);
});

Deno.test("a version is chosen only when its name or its results settle it", () => {
  const choice = (scores) => {
    const { chosen, doubt } = chooseVersion(
      Object.entries(scores).map(([path, score]) => ({
        path,
        score,
        isFaultless: score >= 100,
        isCertain: score > 0,
      })),
    );
    if (doubt) assertMatch(doubt, /could be ".*" or ".*"/);
    return doubt ? "a person" : chosen.path;
  };
  assertEquals(choice({ "a.c": 70, "b.c": 100 }), "b.c");
  assertEquals(choice({ "a.c": 70, "b.c": 70 }), "a.c");
  assertEquals(choice({ "a.c": 70, "a_latest.c": 85 }), "a_latest.c");
  assertEquals(choice({ "old/a.c": 0, "a.c": 85 }), "a.c");
  assertEquals(choice({ "a.c": 70, "b.c": 85 }), "a person");
  assertEquals(choice({ "a.c": 100, "aFinal.c": 85 }), "a person");
  assertEquals(choice({ "a - Copy.c": 100, "a.c": 85 }), "a person");
  assertEquals(choice({ "a.c": 0, "b.c": 85 }), "a person");
});

Deno.test("a Java file's names come from its classes", () => {
  const text = `package a.b;\n// class Old\nclass Cell { char c = '{'; }
    public class Game { class Inner {} public static void main(String[] a) {} }`;
  assertEquals(javaNamesOf({ path: "ann.java", text }), {
    fileName: "Game.java",
    mainClass: "a.b.Game",
  });
});

Deno.test("the line that repeats a failure builds all of a Java program", () => {
  const file = (path, text) => ({ path, text });
  const javaProgram = javaProgramOf({
    language: "java",
    main: file(
      "src/cw/Main-1.java",
      "package cw; public class Main { static void main(String[] a) {} }",
    ),
    others: [file("src/util/Board.java", "public class Board {}")],
  });
  const failure = {
    id: "runs",
    passed: false,
    detail: "",
    evidence: { input: "4\n" },
  };
  const assessment = {
    ...untried("game", "why", failure),
    markedFile: "Main-1.java",
    javaProgram,
  };
  assertStringIncludes(
    studentFiles(
      gradeOf({ name: "a" }, assessment, DEFAULT_RUBRIC),
    )["feedback.txt"],
    "javac -d . ./Main.java ./../../src/util/Board.java && java -cp . cw.Main <",
  );
});

Deno.test("the map loses its folders, unless the program works them out", () => {
  for (
    const [source, wanted = source] of [
      ['open("src/map.txt")', 'open("map.txt")'],
      ["open('../data/Map.txt')", "open('Map.txt')"],
      ['open(r"D:\\My work\\map.txt")', 'open(r"map.txt")'],
      ['open("/Users/ann/map.txt")', 'open("map.txt")'],
      ['open(here + "/data/map.txt")', 'open(here + "/map.txt")'],
      ['open(here + "\\\\map.txt")'],
      ['open(f"{here}/map.txt")'],
      ['sprintf(path, "%s/map.txt", here)'],
      ['open("src/bitmap.txt")'],
    ]
  ) assertEquals(withoutMapFolders(source), wanted);
});

Deno.test("only a wait that is plainly over ten seconds is long", () => {
  const long = [
    "sleep(11)",
    "Thread.sleep(60000L)",
    "sleep_for(99s)",
    "SECONDS.sleep(60)",
  ];
  const short = [
    "sleep(10)",
    "sleep(DELAY)",
    "Thread.sleep(500)",
    "sleep_for(500ms)",
    "MILLISECONDS.sleep(500)",
    "sleep_for(microseconds(500000))",
  ];
  assertEquals([...long, ...short].filter(isLongWait), long);
});

Deno.test("a missing tool is reported with every name that was tried", async () => {
  const nothing = { find: () => Promise.resolve(undefined) };
  await assertRejects(
    () => neededTool(nothing, "python3", "python", "py"),
    InputError,
    "no program named python3, python or py is on the PATH",
  );
});
