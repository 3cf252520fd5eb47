// @ts-nocheck: tests carry no annotations
import { assertEquals, assertMatch } from "@std/assert";
import { run, testInFolder } from "../support/run.ts";

const game = (cwd, line, input = "") =>
  run("game", line.split(" "), { allow: ["-RW"], cwd, input });

testInFolder("every command that can ask takes the answer", async (cwd) => {
  Deno.writeTextFileSync(`${cwd}/two.txt`, "%~~~\n~~~~\n~~~~\n");
  for (
    const line of [
      "two.txt",
      "analyze two.txt",
      "convert two.txt -",
      "menu --map two.txt --data data",
      "replay two.txt --fewest --data data",
      "simulate --map two.txt --workers 1 --effort fast",
    ]
  ) {
    const asked = await game(cwd, line);
    assertMatch(asked.err, /"~" is a mine.*\nChoose with --reading 1 or/, line);
    assertEquals((await game(cwd, `${line} --reading 2`)).code, 0, line);
  }
  const { out } = await game(cwd, "convert two.txt - --reading 2");
  assertEquals(out, "1 0 0 0 \n0 0 0 0 \n0 0 0 0 \n");
});

testInFolder("the evidence stays out of data", async (cwd) => {
  const text = "Title \x1b]0;x\x07\n*.\n..\n";
  const evidence =
    'Read as a map in which "*" is a mine.\nLeft out: line 1 (text).\n';
  const converted = await game(cwd, "convert - -", text);
  assertEquals([converted.out, converted.err], ["1 0 \n0 0 \n", evidence]);
  const json = await game(cwd, "analyze - --json", text);
  assertEquals([JSON.parse(json.out).mines, json.err], [1, evidence]);
  assertEquals((await game(cwd, "analyze -", text)).out.indexOf(evidence), 0);
  assertEquals((await game(cwd, "convert - -", "1 0\n0 0\n")).err, "");
});

testInFolder("an impossible position is shown as it was read", async (cwd) => {
  for (const line of ["analyze - --mines 2", "analyze - --mines 2 --json"]) {
    const { err, code } = await game(cwd, line, "Help\n???\n141\n000\n");
    assertEquals(code, 1);
    assertMatch(err, /Left out: line 1/);
    assertMatch(err, /0 \| \. \. \. \|\n1 \| 1\[4\]1 \|\n/);
  }
});
