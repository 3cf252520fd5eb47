// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import * as SCENES from "../../../lib/ui/screen/scenes/mod.ts";
import { regular } from "../../support/screens.ts";

/** Each letter's one meaning, and the names of the actions that have it. */
const MEANINGS = [
  ["k w", "go up or back", "up less previous"],
  ["j s", "go down or on", "down next"],
  ["h a", "go left or back", "left less previous"],
  ["l d", "go right or on", "right more next"],
  ["e", "jump to the next thing to think about", "unsolved guess"],
  ["f", "flag", "flag"],
  ["g", "watch the automatic player", "watch"],
  ["p", "pause or go on", "pause run"],
  ["b", "play a game back", "replay"],
  ["i", "play on from here", "takeOver"],
  ["t", "ask the coach", "hint more review drills mistakes"],
  ["o", "show the odds", "odds"],
  ["n", "go on to a new one", "new next skip"],
  ["r", "try again", "retry again"],
  ["u", "undo", "undo"],
  ["y", "redo", "redo"],
  ["v", "change the level or the mode", "level"],
  ["c", "copy", "copy"],
  ["x", "export", "export"],
  ["z", "show more figures", "figures"],
  ["m", "go back", "back"],
  ["q", "quit", "quit"],
].map(([keys, meaning, names]) => [keys.split(" "), meaning, names.split(" ")]);

Deno.test("a letter has one meaning in every table of actions", () => {
  for (const [kind, { actions }] of Object.entries(SCENES)) {
    for (const [name, { keys = "" }] of Object.entries(actions)) {
      for (const key of keys.split(" ").filter((key) => /^[a-z]$/.test(key))) {
        const [, meaning = "nothing yet", names = []] =
          MEANINGS.find(([keys]) => keys.includes(key)) ?? [];
        assert(
          names.includes(name),
          `${key} means "${meaning}", but runs "${name}" in ${kind}`,
        );
      }
    }
  }
});

Deno.test("no menu gives f, g or p to one of its rows", () => {
  for (const menu of ["", "n", "d", "t", "r", "s"]) {
    const screen = regular().type(menu).settle(), before = screen.text;
    for (const key of "fgp") assertEquals(screen.type(key).text, before, key);
  }
});
