// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { mayOwnWindow } from "../../lib/platform/process.ts";

Deno.test("only a double-clicked executable waits before it closes", () => {
  const doubleClick = {
    isWindowsExecutable: true,
    isInteractive: true,
    args: [],
    hasShellPrompt: false,
  };
  const waits = (change) => mayOwnWindow({ ...doubleClick, ...change });
  assertEquals(waits({}), true);
  assertEquals(waits({ args: ["C:\\Users\\Zoë\\map.txt"] }), true);
  assertEquals(waits({ isInteractive: false }), false);
  assertEquals(waits({ hasShellPrompt: true }), false);
  assertEquals(waits({ args: ["--help"] }), false);
  assertEquals(waits({ isWindowsExecutable: false }), false);
});
