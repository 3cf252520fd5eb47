import type { Deduction, Pattern, VisibleBoard } from "../../coach/mod.ts";
import { plural } from "../../text/mod.ts";
import { capitalised } from "../wording.ts";
import type { CellDescriber, CellRole, Marks, Remark } from "./remarks.ts";

/**
 * The name that players use for each family of patterns, written as a title.
 */
export const PATTERN_TITLES: Readonly<Record<Pattern, string>> = {
  "basic": "One number",
  "1-1": "1-1",
  "1-2": "1-2",
  "1-2-1": "1-2-1",
  "1-2-2-1": "1-2-2-1",
  "hole": "Holes",
  "triangle": "Triangles",
  "corner": "Corners",
  "chain": "Chains",
  "count": "Mine counting",
};

/**
 * A deduction's name for use inside a sentence, such as `a reduced 1-2` or `a
 * hole`.
 */
export function patternName(
  { pattern, variant, givenMines }: Deduction,
): string {
  const reduced = givenMines.length > 0 ? "reduced " : "";
  switch (pattern) {
    case "basic":
      return "a single number";
    case "chain":
      return "a chain";
    case "count":
      return variant === "every layout" ? "a long chain" : "mine counting";
    default:
      return `a ${reduced}${(pattern === "corner" && variant) || pattern}`;
  }
}

/**
 * Splits the numbers of a deduction into two groups. `first` has the numbers
 * that set a limit, and `second` has the numbers that the limit applies to.
 */
export function numberMarks({ pattern, numbers }: Deduction): Marks {
  if (pattern === "count") return {};
  if (pattern === "basic" || pattern === "chain") return { first: numbers };
  if (numbers.length === 2) {
    return { first: [numbers[0]], second: [numbers[1]] };
  }
  return { first: [numbers[0], numbers.at(-1)!], second: numbers.slice(1, -1) };
}

/**
 * Explains a deduction in one or two sentences: its name, why it holds, and
 * what follows.
 */
export function explanationOf(
  view: VisibleBoard,
  deduction: Deduction,
  describe: CellDescriber,
): Remark {
  const { pattern, safe, mined, givenMines } = deduction;
  const known = pattern === "count" || (pattern === "basic" && mined.length > 0)
    ? []
    : givenMines;
  const marks: Marks = { ...numberMarks(deduction), safe, mine: mined, known };
  const say = (role: CellRole): string => describe(role, marks[role]!, view);
  const outcome = [
    mined.length > 0 &&
    `${say("mine")} ${mined.length === 1 ? "is a mine" : "are mines"}`,
    safe.length > 0 &&
    `${say("safe")} ${safe.length === 1 ? "is" : "are"} safe`,
  ].filter(Boolean).join(", and ");
  const because = causeOf(view, deduction, say);
  if (pattern === "basic") {
    return { text: capitalised(`${because}, so ${outcome}.`), marks };
  }
  const less = known.length > 0
    ? ` (take off the ${known.length === 1 ? "mine" : "mines"} in ${
      say("known")
    })`
    : "";
  return {
    text: `${
      capitalised(patternName(deduction))
    }${less}: ${because}. So ${outcome}.`,
    marks,
  };
}

function causeOf(
  view: VisibleBoard,
  deduction: Deduction,
  say: (role: CellRole) => string,
): string {
  const { pattern, variant, needs, safe, mined, givenMines } = deduction;
  switch (pattern) {
    case "basic":
      if (mined.length > 0) {
        return `${say("first")} has no other room for its ${
          view.cells[deduction.numbers[0]] === 1 ? "mine" : "mines"
        }`;
      }
      return givenMines.length === 0
        ? `${say("first")} touches no mine`
        : `${say("first")} has its ${
          givenMines.length === 1 ? "mine" : "mines"
        } in ${say("known")}`;
    case "1-2-1":
    case "1-2-2-1":
      return `${say("second")} ${
        needs.length === 3 ? "needs" : "each need"
      } two mines, ` +
        `and ${say("first")} allow one at each end`;
    case "corner":
      return deduction.isCapped
        ? `${say("second")} needs ${
          plural(needs[1], "mine")
        }, which takes all that ${say("first")} allow`
        : `${say("first")} already give ${say("second")} all that it needs`;
    case "chain":
      return `each of ${
        say("first")
      } limits the next, and no other way fits them all`;
    case "count":
      if (variant === "every layout") {
        return "every layout that fits the numbers agrees";
      }
      if (variant === "combinations") {
        return "only some ways to satisfy the numbers use the right total of mines";
      }
      return safe.length > 0
        ? "the numbers use up every mine that is left"
        : "more mines are left than the numbers can take";
    default:
      return mined.length === 0
        ? `${say("first")} must put ${plural(needs[0], "mine")} beside ${
          say("second")
        }, which needs no more`
        : `${say("second")} needs ${plural(needs[1], "mine")}, and ${
          say("first")
        } allows only ${needs[0]} in the cells they share`;
  }
}
