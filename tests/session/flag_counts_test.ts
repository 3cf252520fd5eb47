// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { fixedSession, withMove } from "../../lib/session/session.ts";
import { fieldOf } from "../support/boards.ts";
import { clear, memoryStore, reloaded } from "../support/keeping.ts";

Deno.test("the flags of many older wins are counted once, and again after damage", async () => {
  const files = new Map(), store = memoryStore(files);
  const plain = fixedSession(fieldOf("001"));
  const flagged = withMove(plain, { kind: "flag", cell: 2 });
  for (let game = 0; game < 60; game++) {
    store.addFinished(clear(game < 20 ? flagged : plain));
  }
  const history = files.get("history.jsonl").replace(/,"flags":\d+/g, "");
  files.set("history.jsonl", history);
  const winsWithoutFlags = async () =>
    (await reloaded(files)).records.statistics.levels[0].noFlags.wins;
  files.set("flag-counts.json", '{"version":1,"fla');
  assertEquals(await winsWithoutFlags(), 40);
  for (const name of files.keys()) if (/^games/.test(name)) files.delete(name);
  assertEquals(await winsWithoutFlags(), 40);
});
