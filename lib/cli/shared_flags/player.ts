import { FIRST_RULES } from "../../board/mod.ts";
import { EFFORTS, type PlayOptions } from "../../solver/mod.ts";
import { choiceFlag, type Flags } from "../flags.ts";

/** The flags that set up the automatic player. */
export const PLAYER_FLAGS = {
  effort: choiceFlag(
    "NAME",
    "How carefully the automatic player chooses a guess:\n" +
      "best (default): it thinks some moves ahead\n" +
      "fast: it does not, so it is quicker but wins less often",
    EFFORTS,
  )
    .orElse("best"),
  first: choiceFlag(
    "RULE",
    "The rule for the first move of a game:\n" +
      "safe (default): the first cell is never a mine\n" +
      "opening: the cells around it are not mines either",
    FIRST_RULES,
  ).orElse("safe"),
};

export function playOptionsFrom(
  flags: Flags<typeof PLAYER_FLAGS>,
): Required<PlayOptions> {
  return { effort: flags.get("effort"), first: flags.get("first") };
}
