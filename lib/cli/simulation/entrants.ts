import { InputError } from "../../board/mod.ts";
import { mayStartPrograms } from "../../platform/mod.ts";
import { EFFORTS, type PlayOptions } from "../../solver/mod.ts";
import { commandFrom } from "../command_words.ts";
import type { Flags } from "../flags.ts";
import type { Player } from "./players.ts";

export interface Entrant {
  readonly name: string;
  readonly player: Player;
}

const TIMEOUT_SECONDS = 10;

/** The player that the flags name, then the one that it is up against, if any. */
export function entrantsFrom(
  flags: Flags,
  options: Required<PlayOptions>,
): Entrant[] {
  flags.forbidTogether("bot", ["effort"]);
  const timeoutMs = flags.milliseconds("timeout", TIMEOUT_SECONDS);
  const own = (effort: Required<PlayOptions>["effort"]): Entrant => (
    { name: `effort ${effort}`, player: { options: { ...options, effort } } }
  );
  const bot = (flag: string): Entrant => {
    const command = commandFrom(flags, flag)!;
    if (!mayStartPrograms(command[0])) {
      throw new InputError(
        "a bot is another program, and this one may start none",
        'In a clone, use "deno task simulate", which has --allow-run.',
      );
    }
    return {
      name: `bot "${flags.text(flag)}"`,
      player: { command, timeoutMs },
    };
  };
  const first = flags.has("bot") ? bot("bot") : own(options.effort);
  if (!flags.has("against")) return [first];
  const effort = EFFORTS.find((name) =>
    name === flags.text("against")!.toLowerCase()
  );
  return [first, effort ? own(effort) : bot("against")];
}
