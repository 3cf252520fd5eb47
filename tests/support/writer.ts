// @ts-nocheck: tests carry no annotations
// A process that writes to a data folder as the game does, for tests to race
// against each other or to kill.

import { openStore } from "../../lib/cli/files/store.ts";
import { dealtSession, withMove } from "../../lib/session/session.ts";

const [job, path] = Deno.args;
const store = openStore(path, true);
const level = job === "save"
  ? { rows: 100, cols: 100, mines: 50 }
  : { rows: 1, cols: 2, mines: 1 };
const session = withMove(
  dealtSession({ level, seed: 1n, first: "safe", noGuess: false }),
  { kind: "reveal", cell: 0 },
);
let slot = store.latestSave()?.slot;
for (let count = 0; count < (job === "save" ? 1e6 : 100); count++) {
  if (job === "save") slot = store.save({ ...session, elapsed: count }, slot);
  else store.addFinished(session);
  if (count === 0) console.log("started");
}
