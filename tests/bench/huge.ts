// @ts-nocheck: tests carry no annotations
import { Screen } from "../support/screen.ts";
import { dealt } from "../support/screens.ts";
import { cpuTimed, ms, report } from "./support.ts";

/**
 * The longest time for which an action, and all that follows from it, keeps the
 * screen's thread from a key. Copying to and from the worker is counted.
 */
function longestSlice(screen, act) {
  const slice = (work) => cpuTimed(() => (work(), screen.frame));
  let longest = slice(act);
  for (;;) {
    const job = screen.heldJob;
    if (!job && screen.nextTick !== 0) return longest;
    const result = job && screen.workOn(job);
    longest = Math.max(
      longest,
      slice(() => {
        if (!job) return screen.send({ kind: "tick" }, 0);
        structuredClone(job.args);
        screen.finishJob(job, result);
      }),
    );
  }
}

export function huge() {
  for (const mines of [1000, 200_000]) {
    const screen = new Screen(dealt({ rows: 1000, cols: 1000, mines }), {
      rows: 50,
      cols: 200,
      depth: "true",
    }).holdJobs();
    const hitMine = () => {
      const cursor = screen.game.field.mined.indexOf(1);
      screen.state.scenes[1] = { ...screen.scene, cursor };
      screen.type(" ");
    };
    report(`1000x1000 with ${mines} mines, the longest slice in CPU time`);
    for (
      const [name, act] of Object.entries({
        "first move": " ",
        flag: "\tff",
        save: "px",
        hint: "t",
        odds: "o",
        watch: () => screen.type("og").send({ kind: "tick" }),
        undo: "xu",
        "losing move": hitMine,
        "review and fewest clicks": "t",
        "next page": "l",
        replay: "mb",
        "replay to the end": "$",
        "replay one move back": "h",
      })
    ) {
      const work = typeof act === "string" ? () => screen.type(act) : act;
      report(`  ${name}`, ms(longestSlice(screen, work)));
    }
  }
}
