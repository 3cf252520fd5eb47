// @ts-nocheck: tests carry no annotations
import { InputError } from "../../lib/board/errors.ts";
import { PlayerData } from "../../lib/session/player_data.ts";
import { withMove, withTime } from "../../lib/session/session.ts";
import { Store } from "../../lib/session/store.ts";

export const TODAY = "2026-12-25";

/** A store whose folder is the map `files`, in the order of writing. */
export function memoryStore(files = new Map()) {
  let count = 0;
  const folder = {
    pathOf: (name) => `data/${name}`,
    has: (name) => files.has(name),
    read(name) {
      if (files.has(name)) return files.get(name);
      throw new InputError(`${name} is missing`);
    },
    lines: (name) => files.get(name)?.split("\n") ?? [],
    replace(name, content) {
      files.delete(name);
      files.set(name, content);
    },
    appendLine: (name, line) =>
      files.set(name, `${files.get(name) ?? ""}${line}\n`),
    makeNewest() {},
    remove: (name) => files.delete(name),
    list: (subfolder) =>
      [...files.keys()].filter((name) =>
        name.startsWith(subfolder) && name.endsWith(".json")
      ).reverse(),
  };
  return new Store(folder, () => ({
    id: `game-${++count}`,
    date: new Date(Date.parse(`${TODAY}T09:00Z`) + 60_000 * count).toJSON(),
  }));
}

/** What a new run of the program finds in `files`. */
export async function reloaded(files) {
  const playerData = new PlayerData(memoryStore(files));
  await playerData.loadRecords();
  return playerData;
}

/** Opens the start cell, or else the first. */
export const begin = (session) =>
  withMove(session, { kind: "reveal", cell: session.game.field.start ?? 0 });

/** Opens every safe cell that is left, at `pace` milliseconds a move. */
export function clear(session, pace = 100) {
  for (let cell = 0; session.game.status === "playing"; cell++) {
    if (session.game.field.mined[cell] || session.game.cells[cell] >= 0) {
      continue;
    }
    session = withMove(withTime(session, pace), { kind: "reveal", cell });
  }
  return session;
}
