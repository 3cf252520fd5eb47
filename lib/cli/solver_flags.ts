import { FIRST_RULES } from "../board/mod.ts";
import { EFFORTS, type PlayOptions } from "../solver/mod.ts";
import type { Flags, FlagTable } from "./flags.ts";

/** The flags that set up the automatic player. */
export const PLAYER_FLAGS: FlagTable = {
  effort: ["NAME", "best (default), or fast: no look-ahead"],
  first: ["RULE", "The first move is safe (default), or an opening"],
};

export function playOptionsFrom(flags: Flags): Required<PlayOptions> {
  return {
    effort: flags.choice("effort", EFFORTS) ?? "best",
    first: flags.choice("first", FIRST_RULES) ?? "safe",
  };
}
