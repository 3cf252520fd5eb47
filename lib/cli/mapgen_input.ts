import { InputError, type Level } from "../board/mod.ts";
import { parseSeed } from "../formats/mod.ts";
import { checkLevel } from "../generate/mod.ts";
import { randomSeed, stderr, stdin } from "../platform/mod.ts";
import { quote } from "../text/mod.ts";
import { IntegerScanner } from "../ui/mod.ts";
import { seedFrom } from "./board_flags.ts";
import { tell } from "./command.ts";
import { asUsage, type Flags } from "./flags.ts";

/** Takes from standard input whatever the flags leave open. */
export async function completeRequest(
  flags: Flags,
  level: Level,
  freeCells: number,
): Promise<{ seed: bigint; level: Level }> {
  const flaggedSeed = seedFrom(flags);
  if (flags.has("mines") || flags.has("level")) {
    asUsage(() => checkLevel(level, freeCells));
    return { seed: flaggedSeed ?? randomSeed(), level };
  }
  const scanner = new IntegerScanner(stdin.readLine);
  const seed = flaggedSeed ?? await ask(scanner, "seed", (seed) => seed);
  return await ask(scanner, "number of mines", (mines) => {
    const asked = { ...level, mines: Number(mines) };
    checkLevel(asked, freeCells);
    return { seed, level: asked };
  });
}

/** Reads one integer. A person is asked again; a pipe gets an error. */
async function ask<T>(
  scanner: IntegerScanner,
  what: string,
  accept: (value: bigint) => T,
): Promise<T> {
  const advice = 'Give the seed, then the number of mines, as in "42 10".';
  for (;;) {
    if (stdin.isTerminal) stderr.write(`Enter the ${what}: `);
    const token = await scanner.next();
    if (token.kind === "end") {
      throw new InputError(`the input ended before the ${what}`, advice);
    }
    try {
      const value = parseSeed(token.text);
      if (value !== undefined) return accept(value);
      throw new InputError(
        `the ${what} must be a whole number, not ${quote(token.text)}`,
        advice,
      );
    } catch (error) {
      if (!stdin.isTerminal || !(error instanceof InputError)) throw error;
      tell(`Try again: ${error.message}.`);
    }
  }
}
