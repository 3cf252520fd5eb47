import * as autoplay from "../autoplay/mod.ts";
import type { Simulation, Strategy, WinRate } from "../autoplay/mod.ts";
import { FIRST_RULES, InputError, type View } from "../board/mod.ts";
import * as solver from "../solver/mod.ts";
import type {
  Analysis,
  AnalyzeOptions,
  PlayOptions,
  Reason,
} from "../solver/mod.ts";
import {
  badArgument,
  checkInteger,
  checkOption,
  checkType,
  isIterable,
  seedOf,
  unlessIndex,
} from "./checks.ts";
import { checkOptionNames, type OptionNames } from "./options.ts";
import {
  checkLevelToDeal,
  checkPlayOptions,
  checkView,
  checkViewShape,
  PLAY_OPTIONS,
} from "./shapes.ts";

const ANALYZE_OPTIONS: OptionNames<AnalyzeOptions> = {
  ...PLAY_OPTIONS,
  maxSteps: true,
  candidates: true,
};
const SIMULATION_KEYS: OptionNames<Simulation> = {
  level: true,
  seed: true,
  games: true,
  offset: true,
  first: true,
};

/** A position's certain cells, exact probabilities and best move. */
export function analyze(view: View, options: AnalyzeOptions = {}): Analysis {
  checkView(view);
  options = unlessIndex(options, {});
  checkAnalyzeOptions(options);
  return solver.analyze(view, options);
}

function checkAnalyzeOptions(options: AnalyzeOptions): void {
  checkPlayOptions(options, ANALYZE_OPTIONS);
  const { candidates } = options;
  if (candidates !== undefined) checkInteger("candidates", candidates, 1);
}

/** `analyze` for many views: quicker, since it keeps its memory between them. */
export function analyzer(
  options: AnalyzeOptions = {},
): (view: View) => Analysis {
  checkAnalyzeOptions(options);
  const analyzeChecked = solver.analyzer(options);
  return (view) => {
    checkView(view);
    return analyzeChecked(view);
  };
}

/**
 * A reason for every certain cell. Each rests only on those before it.
 * `maxSteps` limits the counting, as it does for `analyze`. When the limit is
 * met some reasons may be missing, but none is wrong.
 */
export function explain(view: View, maxSteps?: number): Reason[] {
  checkView(view);
  // `views.map(explain)` passes an index and then the array. That is no limit.
  if (Array.isArray(arguments[2])) return solver.explain(view);
  if (maxSteps !== undefined) checkType("maxSteps", maxSteps, "number");
  return solver.explain(view, maxSteps);
}

/**
 * The automatic player: certain cells while there are any, then one guess, and
 * no cell once the game is over. It takes any view, and is quickest when each
 * follows on from the last.
 */
export function automaticPlayer(options: PlayOptions = {}): Strategy {
  checkPlayOptions(options);
  const strategy = autoplay.automaticPlayer(options);
  return (view) => {
    checkViewShape(view);
    return strategy(view);
  };
}

/** Plays the games on this thread, by default with the best automatic player. */
export function simulate(
  run: Omit<Simulation, "seed"> & { readonly seed: bigint | number },
  strategy?: Strategy,
): WinRate {
  checkOptionNames(run, SIMULATION_KEYS, "the simulation");
  checkLevelToDeal(run.level, 1);
  checkInteger("games", run.games, 0);
  if (run.offset !== undefined) checkInteger("offset", run.offset);
  checkOption("first", run.first, FIRST_RULES);
  return autoplay.simulate(
    { ...run, seed: seedOf(run.seed) },
    strategy === undefined ? undefined : checkedStrategy(strategy),
  );
}

function checkedStrategy(strategy: Strategy): Strategy {
  checkType("strategy", strategy, "function");
  return (view) => {
    const cells: unknown = strategy(view);
    if (isIterable(cells)) return Array.from(cells) as number[];
    throw new InputError(
      badArgument("a strategy's answer", "an array of cells", cells).message,
      cells instanceof Promise ? "A strategy cannot be async." : undefined,
      "bad-strategy",
    );
  };
}
