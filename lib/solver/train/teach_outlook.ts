import { LEVELS } from "../../board/mod.ts";
import type { Draw } from "../count/sample.ts";
import { NARROW, QUICK_SEARCH } from "../guess/fast.ts";
import { SHOWS_MINE } from "../guess/layouts.ts";
import { MAX_SAFE_CELLS } from "../guess/lookahead.ts";
import type { Weights } from "../guess/network.ts";
import { chanceOfOutput, FORECAST } from "../guess/outlook.ts";
import { safestCell } from "../guess/safest.ts";
import { twinShare } from "../guess/twin_share.ts";
import { Learner, weightsOf } from "./learner.ts";
import { dealGames, type Layout, Workbench } from "./workbench.ts";

/** A danger this many cells away counts 1/e in the `near` forecast. */
const HORIZON = 25;
/** The share of a target that comes from later play and not the next forecast. */
const TRUST_IN_PLAY = 0.6;
/** After so many safe cells in a row, the rest up to the next guess are skipped. */
const MAX_RUN = 9;
/** One guess in so many is not the best, since the look-ahead meets those too. */
const EXPLORE_EVERY = 5;
const GAMES_PER_LESSON = 4000;
const USES_PER_EXAMPLE = 1.5;
const BATCH = 128;
const RATE = 0.003;
/** How much each forecast's error counts. The near one steers most choices. */
const EMPHASIS = [3, 1, 0.7];

/** A position of a game, and the move that was made in it. */
interface Moment {
  readonly features: number[];
  readonly forecast: number[];
  readonly unknownCount: number;
  safety: number;
  /** The safety, with what a 50/50 would have cost anyway forgiven. */
  forgivenSafety: number;
  /** Whether the best move was made and survived, so that the next moment tells. */
  isTelling: boolean;
}

type Example = readonly [features: number[], target: number[]];

/**
 * Improves the outlook by temporal differences: each forecast is drawn towards
 * the safety of the move that was made, times what came after it.
 */
export function teachOutlook(games: number, draw: Draw): Weights {
  const expert = new Workbench(LEVELS.expert), { network } = expert.outlook;
  const learner = new Learner(network);
  let examples: Example[] = [], played = 0;
  for (const [bench, layout] of dealGames(expert, games, draw)) {
    examples.push(...examplesOf(...watch(bench, layout, draw)));
    if (++played % GAMES_PER_LESSON !== 0 && played < games) continue;
    const rate = RATE * Math.max(1 - played / games, 0.02);
    for (let i = 1; i <= USES_PER_EXAMPLE * examples.length; i++) {
      const [features, target] = examples[draw(examples.length)];
      network.input.set(features);
      network.run();
      learner.add(
        target.map((chance, k) =>
          EMPHASIS[k] * (chanceOfOutput(network.output[k]) - chance)
        ),
      );
      if (i % BATCH === 0) learner.step(rate);
    }
    examples = [];
  }
  return weightsOf(network);
}

/** Plays a game: its moments, and the chance of winning from where they stop. */
function watch(
  bench: Workbench,
  layout: Layout,
  draw: Draw,
): [Moment[], number] {
  const { position, counter, outlook, fast } = bench;
  const moments: Moment[] = [];
  for (let mark = 0, run = 0;;) {
    position.propagate();
    counter.count();
    counter.settleProven();
    const { unknownCount } = position;
    if (unknownCount === 0) return [moments, 1];
    outlook.judge(mark);
    const moment: Moment = {
      features: Array.from(outlook.network.input),
      forecast: Array.from(outlook.chances),
      unknownCount,
      safety: 1,
      forgivenSafety: 1,
      isTelling: true,
    };
    moments.push(moment);
    const { usefulCount, mostUseful } = outlook;
    if (
      usefulCount > 0 && usefulCount <= MAX_SAFE_CELLS + 1 && ++run <= MAX_RUN
    ) {
      position.open(mostUseful, layout[mostUseful]);
      continue;
    }
    bench.flood(layout, mark);
    mark = position.trailLength;
    run = 0;
    if (usefulCount > 0 || position.unknownCount < unknownCount) continue;

    const inPocket = fast.exact.solvePocket(QUICK_SEARCH);
    const line = inPocket === undefined && fast.exact.solveBoard(QUICK_SEARCH);
    if (line) return [moments, line.winChance];
    const { cells, count } = fast.instinct.rank(NARROW);
    const place =
      inPocket === undefined && count > 1 && draw(EXPLORE_EVERY) === 0
        ? 1 + draw(Math.min(count - 1, 4))
        : 0;
    const cell = inPocket ??
      (count > 0 ? cells[place] : safestCell(position, counter));
    const risk = counter.probabilityOf(cell);
    moment.safety = 1 - risk;
    if (inPocket === undefined) {
      moment.forgivenSafety = 1 - risk +
        twinShare(position, counter, cell, risk);
    }
    moment.isTelling = place === 0 && layout[cell] !== SHOWS_MINE;
    if (layout[cell] === SHOWS_MINE) return [moments, 0];
    position.open(cell, layout[cell]);
  }
}

/** Works back from a game's end. The luck of its guesses plays no part. */
function examplesOf(moments: readonly Moment[], lastChance: number): Example[] {
  const examples: Example[] = [];
  let later = [lastChance, lastChance, lastChance];
  for (let i = moments.length - 1; i >= 0; i--) {
    const { features, forecast, safety, forgivenSafety, ...moment } =
      moments[i];
    if (!moment.isTelling) {
      later = forecast;
      continue;
    }
    const next = moments[i + 1] ?? moment;
    const nearness = Math.exp(
      (next.unknownCount - moment.unknownCount) / HORIZON,
    );
    const target: number[] = [];
    target[FORECAST.near] = forgivenSafety *
      (1 - nearness * (1 - later[FORECAST.near]));
    target[FORECAST.far] = forgivenSafety * later[FORECAST.far];
    target[FORECAST.win] = safety * later[FORECAST.win];
    examples.push([features, target]);
    later = target.map((chance, k) =>
      forecast[k] + TRUST_IN_PLAY * (chance - forecast[k])
    );
  }
  return examples;
}
