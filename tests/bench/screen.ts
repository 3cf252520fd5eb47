// @ts-nocheck: tests carry no annotations
import { LEVELS } from "../../lib/mod.ts";
import { makeResult } from "../../lib/session/history.ts";
import { dealtSession } from "../../lib/session/session.ts";
import { repaint } from "../../lib/ui/screen/repaint.ts";
import { ROOT } from "../support/run.ts";
import { Screen } from "../support/screen.ts";
import {
  cpuTimed,
  GAME,
  inFolder,
  measured,
  ms,
  quantile,
  report,
  spawn,
  timed,
} from "./support.ts";

/** Walks to each safe cell of some Expert boards and opens it, timing every key. */
function playKeys(withOverlay, window) {
  const all = [], cpu = [], opens = [], moveBytes = [];
  for (let seed = 0n; seed < 5n; seed++) {
    const deal = {
      level: LEVELS.expert,
      seed,
      first: "opening",
    };
    const screen = new Screen(dealtSession(deal), { ...window, depth: "true" });
    let shown;
    const press = (key) => {
      let output;
      const draw = () => {
        const { frame } = screen.type(key);
        output = new TextEncoder().encode(repaint(shown, frame).join(""));
        shown = frame;
      };
      cpu.push(cpuTimed(() => all.push(timed(draw))));
      if (key === " ") opens.push(all.at(-1));
      else if (key !== "o") moveBytes.push(output.length);
    };
    press(" ");
    if (withOverlay) press("o");
    while (screen.game.status === "playing") {
      const { cells, field } = screen.game;
      const target = cells.findIndex((shown, cell) =>
        shown < 0 && !field.mined[cell]
      );
      while (screen.scene.cursor !== target) {
        const { cursor } = screen.scene, right = target % 30 - cursor % 30;
        press(right > 0 ? "l" : right < 0 ? "h" : target > cursor ? "j" : "k");
      }
      press(" ");
    }
  }
  return { all, cpu, opens, moveBytes };
}

/** The CPU that a begun game uses on a real terminal, once start-up has settled. */
async function idleCpu(folder) {
  const game =
    `${Deno.execPath()} run -q --allow-read --allow-write ${ROOT}game.ts screen --level expert --data ${folder}`;
  const ticks = "cut -d' ' -f14,15 /proc/$!/stat";
  const script =
    `stty rows 50 cols 200; ${game} </dev/tty & sleep 40; a=$(${ticks}); sleep 30; ` +
    `b=$(${ticks}); kill $!; wait; echo "ticks $a $b"`;
  const child = spawn(["script", "-qec", script, "/dev/null"]),
    keyboard = child.stdin.getWriter();
  setTimeout(() => keyboard.write(Uint8Array.of(32)), 1000);
  const shown = await new Response(child.stdout).text();
  await keyboard.close();
  const [user, system, laterUser, laterSystem] = /ticks (.*)/.exec(shown)[1]
    .split(" ").map(Number);
  report(
    "CPU in 10 idle seconds, clock running",
    ms(10 * (laterUser + laterSystem - user - system) / 3),
  );
}

export async function screen() {
  const [small, large] = [{ cols: 80, rows: 24 }, { cols: 200, rows: 50 }];
  for (
    const [window, withOverlay] of [[small, false], [large, false], [
      large,
      true,
    ]]
  ) {
    const { all, cpu, opens, moveBytes } = playKeys(withOverlay, window);
    report(
      `key to frame at ${window.cols}x${window.rows}${
        withOverlay ? ", odds on" : ""
      }`,
      `median ${ms(quantile(all, 0.5))}`,
      `99th percentile ${ms(quantile(all, 0.99))}`,
      `in CPU time ${ms(quantile(cpu, 0.99))}`,
      `of reveals alone ${ms(quantile(opens, 0.99))}`,
    );
    report("  most bytes for a cursor move", quantile(moveBytes, 1));
  }
  if (Deno.build.os === "linux") await inFolder(idleCpu);
}

export function stats() {
  return inFolder(async (folder) => {
    for (const games of [10_000, 100_000, 1_000_000]) {
      const lines = Array.from({ length: games }, (_, game) =>
        makeResult({
          ...LEVELS[game % 3 ? "expert" : "beginner"],
          id: `${game}`,
          date: "2026-01-01T00:00:00.000Z",
          reveal: "cascade",
          mode: "classic",
          gaveUp: false,
          known: false,
          clicks: 220,
          flags: game % 2 * 40,
          won: game % 5 < 2,
          assisted: false,
          milliseconds: 50_000 + game * 7919 % 90_000,
          threeBV: 150,
          moves: 200,
        }));
      Deno.writeTextFileSync(`${folder}/history.jsonl`, lines.join("\n"));
      const { wall, memory } = await measured([
        ...GAME,
        "stats",
        "--data",
        folder,
      ]);
      report(`${games} games`, ms(wall), memory);
    }
  });
}
