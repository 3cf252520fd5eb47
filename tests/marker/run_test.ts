// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { withFullPaths } from "../../lib/marker/run/full_paths.ts";
import * as platform from "../../lib/platform/mod.ts";
import { testInFolder } from "../support/run.ts";

testInFolder("only words that name files get full paths", (folder) => {
  for (const name of ["a.py", "map.txt", "run/x", "c.json"]) {
    platform.writeFile(`${folder}/${name}`, new Uint8Array());
  }
  assertEquals(
    withFullPaths(platform, [
      "py",
      "run",
      "a.py",
      "map.txt",
      "--allow-write=.",
      "--config=c.json",
      ".",
    ], [folder]),
    [
      "py",
      "run",
      `${folder}/a.py`,
      "map.txt",
      "--allow-write=.",
      `--config=${folder}/c.json`,
      `${folder}/.`,
    ],
  );
});
