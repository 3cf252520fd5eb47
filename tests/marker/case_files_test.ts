// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import {
  CASE_RULES,
  gameCaseFiles,
} from "../../lib/marker/judge/case_files.ts";

Deno.test("the cases are written for the rules that are named", async () => {
  const seen = {};
  for (const [name, rules] of Object.entries(CASE_RULES)) {
    const cases = await gameCaseFiles(
      rules,
      (game) => `${game.rules.reveal} ${game.rules.win}`,
    );
    const files = Object.assign({}, ...cases);
    const needsQuit = files["win-without-flags.in"].endsWith("\n4\n");
    seen[name] = [files["quit-at-once.out"], needsQuit];
  }
  assertEquals(seen, {
    basic: ["single flagged", true],
    bonus: ["cascade cleared", false],
    "bonus-reveal": ["cascade flagged", true],
    "bonus-win": ["single cleared", false],
  });
});
