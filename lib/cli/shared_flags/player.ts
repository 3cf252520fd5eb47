import { FIRST_RULES } from "../../board/mod.ts";
import { EFFORTS, type PlayOptions } from "../../solver/mod.ts";
import { choiceFlag, type Flags } from "../flags.ts";

/** The flags that set up the automatic player. */
export const PLAYER_FLAGS = {
  effort: choiceFlag("NAME", "best (default), or fast: no look-ahead", EFFORTS)
    .orElse("best"),
  first: choiceFlag(
    "RULE",
    "The first move is safe (default), or an opening",
    FIRST_RULES,
  ).orElse("safe"),
};

export function playOptionsFrom(
  flags: Flags<typeof PLAYER_FLAGS>,
): Required<PlayOptions> {
  return { effort: flags.get("effort"), first: flags.get("first") };
}
