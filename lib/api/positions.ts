import { InputError, type View } from "../board/mod.ts";
import { contentsOf, formatOf, Source } from "../formats/mod.ts";
import * as solver from "../solver/mod.ts";
import type { Analysis, AnalyzeOptions } from "../solver/mod.ts";
import { checkInteger, checkType, unlessIndex } from "./checks.ts";
import { checkOptionNames, type OptionNames } from "./options.ts";
import { checkView } from "./shapes.ts";

/** What a player sees of a board whose mine total is not known. */
export interface ViewWithoutTotal extends Omit<View, "mines"> {
  /** This is never given, which tells the type apart from a `View`. */
  readonly mines?: undefined;
}

/** What the caller of `parseView` knows about the text. */
export interface ViewOptions {
  /** The mine total. It replaces any total in the text. */
  readonly mines?: number;
  /** The symbols that stand for a hidden cell, if the text leaves a doubt. */
  readonly hidden?: string;
  /** Which reading to take, from 1, if the error says that there are several. */
  readonly reading?: number;
}

/** How a text was understood. */
export interface ViewReading {
  /** What each symbol was taken for, if the notation is not our own. */
  readonly reading?: string;
}

const VIEW_OPTIONS: OptionNames<ViewOptions> = {
  mines: true,
  hidden: true,
  reading: true,
};

/** Reads the one position of a text, when the caller knows the mine total. */
export function parseView(
  text: string,
  options: ViewOptions & { readonly mines: number },
): View & ViewReading;
/**
 * Reads the one position of a text, in any notation that the `analyze` command
 * takes. The result has `mines` only if the text or the options give the total.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { analyze, parseView } from "../mod.ts";
 *
 * const view = parseView("? ? ?\n1 2 1", { mines: 2 });
 * assertEquals(analyze(view).safe, [1]);
 * ```
 */
export function parseView(
  text: string,
  options?: ViewOptions,
): (View | ViewWithoutTotal) & ViewReading;
export function parseView(
  text: string,
  options: ViewOptions = {},
): (View | ViewWithoutTotal) & ViewReading {
  checkType("text", text, "string");
  options = unlessIndex(options, {});
  checkOptionNames(options, VIEW_OPTIONS);
  const { mines, hidden } = options, { isPossible } = solver;
  if (mines !== undefined) checkInteger("mines", mines, 0);
  if (hidden !== undefined) checkType("hidden", hidden, "string");
  if (options.reading !== undefined) {
    checkInteger("reading", options.reading, 1);
  }
  const file = Source.ofText(text);
  const contents = [
    ...contentsOf(file, formatOf(file), { ...options, isPossible }),
  ];
  if (contents.length !== 1) {
    throw new InputError(`the text holds ${contents.length} boards, not one`);
  }
  const [content] = contents;
  if (!("position" in content)) {
    throw new InputError(
      "this is a map of the mines, not a position",
      "Use parseMap to read a map. If it is a position, give the " +
        `symbols of its hidden cells in the option "hidden".`,
    );
  }
  const { position: { rows, cols, cells, mines: total }, reading } = content;
  if (total !== undefined && total > cells.length) {
    const code = mines === undefined ? "bad-input" : "bad-argument";
    const cause = `${cells.length} cells cannot hold ${total} mines`;
    throw new InputError(cause, undefined, code);
  }
  const view = { rows, cols, cells, ...reading && { reading } };
  return total === undefined ? view : { ...view, mines: total };
}

/**
 * The cells that are certain whatever the mine total is. Chances need the total,
 * so there are none, and `best` is a safe cell or undefined.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { analyzeWithoutTotal, parseView } from "../mod.ts";
 *
 * const { safe, mined } = analyzeWithoutTotal(parseView("? ? ?\n1 2 1"));
 * assertEquals([safe, mined], [[1], [0, 2]]);
 * ```
 */
export function analyzeWithoutTotal(
  view: View | ViewWithoutTotal,
  options: Pick<AnalyzeOptions, "maxSteps"> = {},
): Pick<Analysis, "safe" | "mined" | "best" | "exact"> {
  checkView(view, false);
  options = unlessIndex(options, {});
  checkOptionNames(options, { maxSteps: true });
  const { maxSteps } = options;
  if (maxSteps !== undefined) checkType("maxSteps", maxSteps, "number");
  return solver.analyzeWithoutTotal(view, maxSteps);
}
