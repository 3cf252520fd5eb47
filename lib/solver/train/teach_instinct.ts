import { type Cell, LEVELS } from "../../board/mod.ts";
import type { Draw } from "../count/sample.ts";
import { MAX_STEPS } from "../guess/best.ts";
import { TERM } from "../guess/blend.ts";
import { bookKey } from "../guess/book.ts";
import { QUICK_SEARCH } from "../guess/fast.ts";
import { CORRECTION_SCALE } from "../guess/instinct.ts";
import type { Network, Weights } from "../guess/network.ts";
import { Learner, weightsOf } from "./learner.ts";
import { dealGames, Workbench } from "./workbench.ts";

const BREADTH = { cells: 10, deficit: 0.1 };
const GRAIN = 0.025;
/** The teacher's value of a guess. It is set by hand, so that it needs no blend. */
const TEACHER = {
  near: 0.7,
  survival: 0.25,
  minesFound: 0.02,
  relief: 0.8,
  laterRelief: 0.4,
  laterTwinShare: 0.4,
};
/** A guess this far behind in value is liked 1/e as much. */
const TEMPERATURE = 0.02;
/** Positions with a trail no longer than this come up again and again. */
const COMMON_TRAIL = 14;
const EPOCHS = 10;
const BATCH = 32;
const RATE = 0.003;

interface Candidate {
  readonly cell: Cell;
  readonly features: Float32Array;
  readonly ruleOfThumb: number;
  taught: number;
}

/** Improves the instinct: it learns to like the guesses that the look-ahead likes. */
export function teachInstinct(games: number, draw: Draw): Weights {
  const expert = new Workbench(LEVELS.expert),
    { network } = expert.fast.instinct;
  const lessons: Candidate[][] = [], common = new Map<string, Candidate[]>();
  for (const [bench, layout] of dealGames(expert, games, draw)) {
    const { position, fast } = bench;
    bench.play(layout, () => {
      const inPocket = fast.exact.solvePocket(QUICK_SEARCH);
      if (inPocket !== undefined || fast.exact.solveBoard(QUICK_SEARCH)) {
        return inPocket;
      }
      const key = position.trailLength > COMMON_TRAIL
        ? undefined
        : `${position.rows} ${position.cols} ${position.mines} ${
          bookKey(position)
        }`;
      const fallback = fast.byInstinct();
      const lesson = (key && common.get(key)) || lessonOf(bench);
      if (key) common.set(key, lesson);
      if (lesson.length === 0) return fallback;
      lessons.push(lesson);
      return lesson[draw(4) === 0 ? draw(Math.min(lesson.length, 3)) : 0].cell;
    });
  }
  const learner = new Learner(network), steps = EPOCHS * lessons.length;
  for (let step = 1; step <= steps; step++) {
    learn(lessons[draw(lessons.length)], network, learner);
    if (step % BATCH === 0) {
      learner.step(RATE * Math.max(1 - step / steps, 0.02));
    }
  }
  return weightsOf(network);
}

/** The candidates of a counted position, the teacher's choice first. */
function lessonOf(
  { fast: { instinct }, best: { lookahead } }: Workbench,
): Candidate[] {
  const lesson: Candidate[] = [];
  instinct.rank(BREADTH, (cell, ruleOfThumb) => {
    const features = Float32Array.from(instinct.network.input);
    lesson.push({ cell, features, ruleOfThumb, taught: 0 });
  });
  if (lookahead.begin(MAX_STEPS) !== undefined) return [];
  for (const candidate of lesson) {
    lookahead.explore({ cell: candidate.cell, value: 0 }, GRAIN);
    for (const [name, weight] of Object.entries(TEACHER)) {
      candidate.taught += weight *
        lookahead.terms[TERM[name as keyof typeof TEACHER]];
    }
  }
  return lookahead.stepsLeft < 0
    ? []
    : lesson.sort((a, b) => b.taught - a.taught);
}

/** Draws the network's liking for each candidate towards the teacher's. */
function learn(
  lesson: readonly Candidate[],
  network: Network,
  learner: Learner,
): void {
  const valueOf = ({ features, ruleOfThumb }: Candidate): number => {
    network.input.set(features);
    network.run();
    return ruleOfThumb + CORRECTION_SCALE * network.output[0];
  };
  const own = likings(lesson.map(valueOf));
  const taught = likings(lesson.map(({ taught }) => taught));
  lesson.forEach((candidate, i) => {
    valueOf(candidate);
    learner.add([own[i] - taught[i]]);
  });
}

function likings(values: readonly number[]): number[] {
  const best = Math.max(...values);
  const shares = values.map((value) => Math.exp((value - best) / TEMPERATURE));
  const all = shares.reduce((a, b) => a + b);
  return shares.map((share) => share / all);
}
