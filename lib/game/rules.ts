export const REVEAL_RULES: readonly Rules["reveal"][] = [
  "cascade",
  "single",
  "cross",
];
export const WIN_RULES: readonly Rules["win"][] = ["cleared", "flagged"];

/** The ways in which one game may differ from another on the same board. */
export interface Rules {
  /**
   * What an empty cell opens: its 8 neighbours (`cascade`), nothing (`single`),
   * or the 4 cells at its sides (`cross`).
   */
  readonly reveal: "cascade" | "single" | "cross";
  /** Whether a win also needs a flag on every mine. */
  readonly win: "cleared" | "flagged";
}

/** Cascading reveals, and a win once every safe cell is revealed. */
export const CLASSIC_RULES: Rules = { reveal: "cascade", win: "cleared" };

/** The two games that the coursework describes. */
export const COURSEWORK_RULES: Readonly<Record<"basic" | "bonus", Rules>> = {
  basic: { reveal: "single", win: "flagged" },
  bonus: CLASSIC_RULES,
};
