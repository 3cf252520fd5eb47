// @ts-nocheck: tests carry no annotations
import { bundle } from "../../.tasks/tools.ts";
import { generateMinefield, LEVELS, makeMap } from "../../lib/mod.ts";
import { ROOT } from "../support/run.ts";
import {
  deno,
  GAME,
  inFolder,
  measured,
  median,
  ms,
  report,
  spawn,
  times,
} from "./support.ts";

/** From starting a program to its first output, or to its end if it has none. */
async function startTime(command, cwd) {
  const start = performance.now();
  const child = spawn(command, { cwd }), output = child.stdout.getReader();
  await output.read();
  const elapsed = performance.now() - start;
  await Promise.all([child.stdin.close(), output.cancel(), child.status]);
  return elapsed;
}

export function prompt() {
  return inFolder(async (folder) => {
    const write = (name, text) =>
      Deno.writeTextFileSync(`${folder}/${name}`, text);
    write("empty.ts", "");
    write("map.txt", makeMap(generateMinefield(LEVELS.coursework, 1n)));
    const source = `${ROOT}game.ts`, bundled = `${folder}/game.js`;
    bundle(source, bundled);
    const scripts = ["empty.ts", source, bundled],
      starts = scripts.map(() => []);
    for (let run = 0; run < 100; run++) {
      for (const [i, script] of scripts.entries()) {
        starts[i].push(
          await startTime(deno("--allow-read=map.txt", script), folder),
        );
      }
    }
    const [empty, game, fromBundle] = starts.map(median);
    for (const [label, time] of [["source", game], ["bundle", fromBundle]]) {
      report(
        `first prompt, from the ${label}`,
        ms(time),
        `${times(time / empty)} an empty script`,
      );
    }

    const walls = [];
    for (const rows of [100, 1000]) {
      write(
        "big.txt",
        makeMap(generateMinefield({ rows, cols: 1000, mines: 1 }, 1n)),
      );
      const runs = [];
      for (let run = 0; run < 5; run++) {
        runs.push(await measured([...GAME, `${folder}/big.txt`], "1 0 0"));
      }
      if (!runs[0].out.endsWith("You win!\n")) {
        throw new Error("the cascade did not win");
      }
      walls.push(median(runs.map(({ wall }) => wall)));
      report(`load and cascade ${rows}x1000`, ms(walls.at(-1)), runs[0].memory);
    }
    const [small, large] = walls.map((wall) => wall - game);
    report("ten times the cells, start-up taken off", times(large / small));
  });
}
