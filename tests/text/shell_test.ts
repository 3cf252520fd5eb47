// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { commandWithFolder, printable } from "../../lib/text/mod.ts";
import { permittedTest } from "../support/permissions.ts";

const NAMES = [
  "plain",
  "my games",
  `it's "so"`,
  "$HOME `id` $(id) !! *",
  "a\\b\\",
  "50%s %PATH%;&|<>#~",
  "游戏 é",
  "two\nlines\x1b[2J\u202e'%\\",
  "ends with a break\n",
];

permittedTest("sh reads any folder's name back", async () => {
  const lines = NAMES.map((name) =>
    commandWithFolder("printf '%s\\0'", `/${name}`, false)[0].line
  );
  assertEquals(lines.map(printable), lines);
  const { stdout } = await new Deno.Command("sh", {
    args: ["-c", lines.join("\n")],
  }).output();
  assertEquals(
    new TextDecoder().decode(stdout).split("\0").slice(0, -1),
    NAMES.map((name) => `/${name}${name.endsWith("\n") ? "/" : ""}`),
  );
}, { ignore: Deno.build.os === "windows" });

Deno.test("Windows gets one line where cmd and PowerShell agree, else one each", () => {
  const lines = (folder) =>
    commandWithFolder("go", folder, true)
      .map(({ shell = "both", line }) => `${shell}: ${line}`);
  assertEquals(lines("C:\\games"), ["both: go C:\\games"]);
  assertEquals(lines("C:\\Al's & co\\"), [`both: go "C:\\Al's & co\\."`]);
  assertEquals(lines("C:\\%OS%"), [
    'cmd: go "C:\\\\"%"OS"%""',
    "PowerShell: go 'C:\\%OS%'",
  ]);
  assertEquals(lines("C:\\$Al's’"), [
    `cmd: go "C:\\$Al's’"`,
    "PowerShell: go 'C:\\$Al''s’’'",
  ]);
});
