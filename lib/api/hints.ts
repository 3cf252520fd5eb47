import { type Cell, cellName, centreOf, type View } from "../board/mod.ts";
import * as coach from "../coach/mod.ts";
import type { Deduction, Remark } from "../coach/mod.ts";
import type { Candidate } from "../solver/mod.ts";
import { unlessIndex } from "./checks.ts";
import { checkOptionNames, type OptionNames } from "./options.ts";
import { checkCell, checkView } from "./shapes.ts";

/** Which hint to choose, where several are equally easy. */
export interface HintOptions {
  /** The cell that the player is looking at. The default is the centre. */
  readonly near?: Cell;
}

/** A hint, with its evidence and its sentences. */
export interface ExplainedHint {
  /**
   * - `wrong-flag`: `cell` has a flag, but it is safe.
   * - `safe`: `cell` is the safe cell that is easiest to prove.
   * - `guess`: no safe cell was found, and `cell` is the best guess.
   * - `first`: no cell is open yet, and `cell` is a good start.
   * - `none`: every hidden cell is a mine.
   */
  readonly kind: "wrong-flag" | "safe" | "guess" | "first" | "none";
  /** The cell to open. It is undefined only for the kind `none`. */
  readonly cell: Cell | undefined;
  /**
   * The steps that prove a safe cell, each with its `proof`. A mine that is
   * proved and has a flag is taken as given. Other kinds have no steps.
   */
  readonly deductions: readonly Deduction[];
  /** For a guess, the best few moves, starting with `cell`. Otherwise empty. */
  readonly candidates: readonly Candidate[];
  /** What to say, in order, with the letters to draw on the board. */
  readonly remarks: readonly Remark[];
  /** The remarks with no letters, a line each. Cells are row,column from 0. */
  readonly text: string;
}

const HINT_OPTIONS: OptionNames<HintOptions> = { near: true };

/**
 * The hint that the game's coach gives in a position. Its wording may change in
 * a later release.
 *
 * @example
 * ```ts
 * import { assertEquals, assertMatch } from "@std/assert";
 * import { hintFor, parsePosition } from "../mod.ts";
 *
 * const hint = hintFor(parsePosition({ mines: 2, board: ["...", "121"] }));
 * assertEquals([hint.kind, hint.cell], ["safe", 1]);
 * assertEquals(hint.deductions[0].pattern, "1-2-1");
 * assertMatch(hint.text, /0,1 is safe/);
 *
 * const guess = hintFor(parsePosition({ mines: 1, board: ["..", "11"] }));
 * assertEquals([guess.kind, guess.candidates[0].risk], ["guess", 0.5]);
 * ```
 */
export function hintFor(view: View, options: HintOptions = {}): ExplainedHint {
  checkView(view);
  options = unlessIndex(options, {});
  checkOptionNames(options, HINT_OPTIONS);
  const { near = centreOf(view) } = options;
  checkCell("near", view, near);
  const hint = coach.hintFor(view, near);
  const remarks = coach.hintRemarks(view, hint);
  const proof = "proof" in hint ? hint.proof : undefined;
  const placeOf = (cell: Cell): string => cellName(view, cell);
  return {
    kind: hint.kind,
    cell: "cell" in hint ? hint.cell : proof?.cell,
    deductions: proof?.steps.flatMap((step) => coach.withProofs(view, step)) ??
      [],
    candidates: hint.kind === "guess" ? hint.candidates : [],
    remarks,
    text: remarks.map((remark) => coach.textWithPlaces(remark, placeOf)).join(
      "\n",
    ),
  };
}
