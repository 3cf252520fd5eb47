// @ts-nocheck: tests carry no annotations
import { assertEquals, assertMatch } from "@std/assert";
import { pathToFileURL } from "node:url";
import { ROOT, testInFolder } from "../support/run.ts";
import { attempt, copyOfClone, deno, denoDir } from "../support/tasks.ts";

testInFolder(
  "task play may write to the data folder, and nowhere else",
  (folder) => {
    const clone = copyOfClone(folder);
    // In the game's place, a program that tells what it may write.
    Deno.writeTextFileSync(
      `${clone}/game.ts`,
      "console.log(Deno.args.slice(1).map((path) =>" +
        ' Deno.permissions.querySync({ name: "write", path }).state === "granted").join())',
    );
    Deno.writeTextFileSync(`${clone}/.tasks/setup.ts`, "");
    for (
      const home of [
        `${folder}/Doe J`,
        `${folder}/Doe, J`,
        `${folder}/Doe  J`,
        "",
      ]
    ) {
      const env = {
        HOME: home,
        XDG_DATA_HOME: "",
        APPDATA: "",
        DENO_DIR: denoDir(),
      };
      const paths = [
        `${home}/.local/share/minesweeper`,
        `${folder}/Doe`,
        `${home}/x`,
        "/minesweeper",
      ];
      assertEquals(
        deno(["task", "play", ...paths], clone, env),
        `${home !== ""},false,false,false\n`,
      );
    }
  },
  { ignore: Deno.build.os !== "linux" },
);

testInFolder("train refuses an amount that teaches nothing", (folder) => {
  const { success, err } = attempt(
    Deno.execPath(),
    ["run", "--config", `${ROOT}deno.json`, `${ROOT}.tasks/train.ts`]
      .concat("book", "20", "1"),
    folder,
  );
  assertEquals(success, false);
  assertMatch(err, /book learns nothing from an AMOUNT under 4000/);
});

testInFolder("a task explains its flags, and refuses others", (folder) => {
  // With no permission, a task that went on by mistake could change nothing.
  const start = (task, ...args) =>
    attempt(
      Deno.execPath(),
      [
        "run",
        "-q",
        "-c",
        `${ROOT}deno.json`,
        `${ROOT}.tasks/${task}.ts`,
        ...args,
      ],
      folder,
    );
  assertMatch(start("build", "--help").out, /^Make .*\n +--host .*\n +--stand/);
  for (
    const words of [
      ["release", "--host"],
      ["bundle", "game"],
      ["install", "--root"],
      ["install", "--root="],
    ]
  ) {
    const { success, err } = start(...words);
    assertEquals(success, false);
    assertMatch(err, /^The task "\w+" does not understand .*\n.* --help"\.\n$/);
  }
});

// Before any task, Deno fetches every npm package under "imports" in deno.json,
// and stops if it cannot. That is why ours are under "scopes".
testInFolder("a task starts where npm is out of reach", (folder) => {
  const env = {
    DENO_DIR: `${folder}/empty-cache`,
    NPM_CONFIG_REGISTRY: `${pathToFileURL(folder)}/no-registry/`,
  };
  assertEquals(
    deno(["task", "--eval", "echo started"], ROOT, env),
    "started\n",
  );
});
