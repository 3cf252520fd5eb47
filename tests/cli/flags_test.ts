// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { parseArgs } from "@std/cli/parse-args";
import {
  Flags,
  switchFlag,
  textFlag,
  UsageError,
} from "../../lib/cli/flags.ts";
import { sharedTest, vectors } from "../support/shared.ts";

const TABLE = {
  seed: textFlag("N", ""),
  out: textFlag("FILE", ""),
  json: switchFlag(""),
  "no-guess": switchFlag(""),
  help: switchFlag(""),
};

function read(...args) {
  const flags = new Flags(args, TABLE);
  const given = Object.keys(TABLE).filter((name) => flags.has(name));
  return [
    Object.fromEntries(given.map((name) => [name, flags.get(name)])),
    ...flags.operands,
  ];
}

Deno.test("values and operands arrive as they were typed", () => {
  assertEquals(read("--seed", "-5", "--out", "-", "-"), [{
    seed: "-5",
    out: "-",
  }, "-"]);
  assertEquals(read("--seed=1", "--seed", "007", "007", "1e3"), [
    { seed: "007" },
    "007",
    "1e3",
  ]);
  assertEquals(read("--out=a=b", "--no-guess", "-h"), [{
    out: "a=b",
    "no-guess": true,
    help: true,
  }]);
  assertEquals(read("--json", "false", "--no-guess", "true"), [
    { json: true, "no-guess": true },
    "false",
    "true",
  ]);
  assertEquals(read("a", "--", "--seed", "-5", "--json=1", "08"), [
    {},
    "a",
    "--seed",
    "-5",
    "--json=1",
    "08",
  ]);
});

Deno.test("a flag that is unknown or lacks its value is named", () => {
  for (
    const [args, message] of [
      [["--seed"], "--seed needs a value, as in --seed N"],
      [["--seed="], "--seed needs a value"],
      [["--out", "--json"], "--out needs a value"],
      [["--out", "--", "x"], "--out needs a value"],
      [["--json=no"], "--json does not take a value"],
      [["--no-guess=1"], "--no-guess does not take a value"],
      [["--no-json"], 'unknown flag "--no-json"'],
      [["--sed=3"], 'unknown flag "--sed"'],
      [["-json"], 'unknown flag "-json"'],
      [["-5"], 'unknown flag "-5"'],
      [["--_", "x"], 'unknown flag "--_"'],
      [["--constructor"], 'unknown flag "--constructor"'],
    ]
  ) assertThrows(() => read(...args), UsageError, message);
});

sharedTest(
  "parseArgs, or its stand-in, gives the real package's results",
  () => {
    const isUsed = ({ args, unknown }) =>
      !args.includes("-ho") && !unknown.some((arg) => /^-./.test(arg));
    const cases = vectors("parse_args").filter(isUsed);
    assertEquals(cases.length > 20, true);
    for (const { args, options, result } of cases) {
      assertEquals(
        parseArgs(args, options),
        result,
        args.join(" "),
      );
    }
  },
);
