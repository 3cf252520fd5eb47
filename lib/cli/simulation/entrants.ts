import { InputError } from "../../board/mod.ts";
import { mayStartPrograms } from "../../platform/mod.ts";
import { EFFORTS, type PlayOptions } from "../../solver/mod.ts";
import type { SimulateFlags } from "./flags.ts";
import type { Player } from "./players.ts";

export interface Entrant {
  readonly name: string;
  readonly player: Player;
}

/** The player that the flags name, then the one that it is up against, if any. */
export function entrantsFrom(
  flags: SimulateFlags,
  options: Required<PlayOptions>,
): Entrant[] {
  flags.forbidTogether("bot", ["effort"]);
  const timeoutMs = 1000 * flags.get("timeout");
  const own = (effort: Required<PlayOptions>["effort"]): Entrant => (
    { name: `effort ${effort}`, player: { options: { ...options, effort } } }
  );
  const bot = (flag: "bot" | "against"): Entrant => {
    const command = flags.get(flag)!;
    if (!mayStartPrograms(command[0])) {
      throw new InputError(
        "a bot is another program, and this one may start none",
        'In a clone, use "deno task simulate", which has --allow-run.',
      );
    }
    return {
      name: `bot "${flags.asTyped(flag)}"`,
      player: { command, timeoutMs },
    };
  };
  const first = flags.has("bot") ? bot("bot") : own(options.effort);
  if (!flags.has("against")) return [first];
  const effort = EFFORTS.find((name) =>
    name === flags.asTyped("against").toLowerCase()
  );
  return [first, effort ? own(effort) : bot("against")];
}
