import { commandFor, isWorker, lookAt } from "../platform/mod.ts";
import { quote } from "../text/mod.ts";
import { type Command, runProgram } from "./command.ts";
import { command as promptGame } from "./commands/prompt.ts";
import { nearest, UsageError } from "./flags.ts";

/**
 * Each command is loaded only when it is used, so that the prompt game starts
 * quickly.
 */
const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  screen: () => import("./commands/screen.ts"),
  menu: () => import("./commands/menu.ts"),
  drill: () => import("./commands/drill.ts"),
  replay: () => import("./commands/replay.ts"),
  stats: () => import("./commands/stats.ts"),
  convert: () => import("./commands/convert.ts"),
  analyze: () => import("./commands/analyze.ts"),
  mark: () => import("./commands/mark.ts"),
  simulate: () => import("./commands/simulate.ts"),
};

/** This is all that `game.ts` does. */
export async function main(args: readonly string[]): Promise<void> {
  if (isWorker("screen")) {
    return (await import("../platform/screen/mod.ts")).serveScreenJobs();
  }
  if (isWorker()) {
    return (await import("../platform/simulation/mod.ts")).serveBatches();
  }
  const [first = "", ...rest] = args;
  if (first === "help") return main([...rest, "--help"]);
  if (Object.hasOwn(COMMANDS, first)) {
    const load = COMMANDS[first];
    return runProgram("game", rest, async () => (await load()).command);
  }
  return runProgram("game", args, () => {
    rejectUnknownCommand(first);
    rejectLateCommand(args);
    return promptGame;
  });
}

/** A plain word that names no file is most likely a mistyped command. */
function rejectUnknownCommand(word: string): void {
  if (!/^[a-z][a-z-]*$/i.test(word) || lookAt(word)) return;
  const name = word === "play"
    ? "screen"
    : nearest(word, Object.keys(COMMANDS));
  throw new UsageError(
    `unknown command ${quote(word)}`,
    `Did you mean "${name}"? If it is the name of a map file, use --map.`,
  );
}

/**
 * These flags belong to other commands. Without this check, the prompt game
 * would suggest one of its own flags instead.
 */
function rejectLateCommand(args: readonly string[]): void {
  const stray = args.find((arg) =>
    /^--(level|seed|no-guess|daily|resume|data|json)(=|$)/.test(arg)
  );
  if (stray === undefined) return;
  const name = args.find((arg) => Object.hasOwn(COMMANDS, arg)) ?? "screen";
  throw new UsageError(
    `unknown flag ${quote(stray)} for the coursework game`,
    `Put a command before it, as in "${commandFor("game")} ${name} ...".`,
  );
}
