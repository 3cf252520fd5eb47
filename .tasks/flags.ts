// Reads the flags of the tasks that build or install something.

import { parseArgs } from "node:util";
import config from "../deno.json" with { type: "json" };
import { stop } from "./tools.ts";

const FLAGS = {
  "host": {
    type: "boolean",
    help: "--host       Build for this computer's system instead of Windows.",
  },
  "stand-ins": {
    type: "boolean",
    help: "--stand-ins  Build even if the real @std packages are missing.",
  },
  "out": {
    type: "string",
    help: "--out DIR    Write the package into the folder DIR instead of dist.",
  },
  "root": {
    type: "string",
    help: "--root DIR   Install into DIR/bin instead of ~/.deno/bin.",
  },
} as const;
type Flag = keyof typeof FLAGS;
type Values = {
  [F in Flag]?: typeof FLAGS[F]["type"] extends "string" ? string : boolean;
};

/** Ends the task if it was given `--help`, or a flag that is not in `names`. */
export function readFlags(
  task: keyof typeof config.tasks,
  ...names: Flag[]
): Values {
  const help = names.map((name) => `  ${FLAGS[name].help}`);
  if (Deno.args.includes("--help")) {
    console.log([config.tasks[task].description, ...help].join("\n"));
    Deno.exit(0);
  }
  const options = Object.fromEntries(names.map((name) => [name, FLAGS[name]]));
  try {
    const { values } = parseArgs({ args: Deno.args, options });
    if (!Object.values(values).includes("")) return values as Values;
  } catch {
    // The message below is plainer than the one that parseArgs gives.
  }
  return stop(
    `The task "${task}" does not understand "${Deno.args.join(" ")}".\n` +
      `To see what it accepts, run "deno task ${task} --help".`,
    2,
  );
}
