import { type Pattern, PATTERNS } from "../patterns/deduction.ts";
import {
  FAULTS,
  type GameFacts,
  type LossCause,
  type PatternFacts,
} from "./game_facts.ts";
import { type Trend, trendOf } from "./trend.ts";

/** Fewer games than this say too little about a player. */
export const MIN_INSIGHT_GAMES = 10;
/** A pattern must be used, or missed, this often before it is judged. */
const MIN_USES = 5, MIN_MISSES = 3;
/**
 * Missing a pattern matters more than being slow at one, once it costs this
 * share of the games.
 */
const COSTLY_SHARE = 0.05;

export interface CauseInsight {
  readonly cause: LossCause;
  /** How many games it cost. The four causes add up to the games lost. */
  readonly cost: number;
  /** How many games ended on such a move. */
  readonly fatal: number;
  /** Luck has none, because a player cannot get better at it. */
  readonly trend: Trend | null;
}

export interface PatternInsight {
  readonly pattern: Pattern;
  readonly uses: number;
  /** The mean time before a move that needed it. */
  readonly seconds: number;
  /** How much longer it took than moves by one number would, in a mean game. */
  readonly extraSeconds: number;
  readonly trend: Trend;
}

/** The pattern that is most worth a drill, and why. */
export interface DrillAdvice {
  readonly pattern: Pattern;
  readonly reason: "missed" | "slow";
  /** How often it was missed, or how often it was used. */
  readonly times: number;
}

/** What a run of games shows. With too few games, it has only the two counts. */
export interface InsightSummary {
  readonly games: number;
  readonly lost: number;
  /** The most costly comes first. */
  readonly causes: readonly CauseInsight[];
  /** The one that takes the most extra time comes first. */
  readonly patterns: readonly PatternInsight[];
  readonly practise: DrillAdvice | null;
}

/** The games must be of one level and mode, with the oldest first. */
export function summariseGames(games: readonly GameFacts[]): InsightSummary {
  const lost = games.filter(({ lostTo }) => lostTo).length;
  const counts = { games: games.length, lost };
  if (games.length < MIN_INSIGHT_GAMES) {
    return { ...counts, causes: [], patterns: [], practise: null };
  }
  const patterns = patternsOf(games), practise = adviceFor(games, patterns);
  return { ...counts, causes: causesOf(games, lost), patterns, practise };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * Luck is charged with the losses that the faults do not explain. It is below
 * zero for a player who survived more faults than could be expected.
 */
function causesOf(games: readonly GameFacts[], lost: number): CauseInsight[] {
  const endedBy = (cause: LossCause): number =>
    games.filter(({ lostTo }) => lostTo === cause).length;
  const faults = FAULTS.map((cause): CauseInsight => ({
    cause,
    cost: sum(games.map(({ costs }) => costs[cause])),
    fatal: endedBy(cause),
    // A better player lasts longer, and so meets more chances to go wrong. The
    // trend therefore follows the cost of a move, and not of a game.
    trend: trendOf(
      games.map(({ costs, moves }) => costs[cause] / (moves || 1)),
    ),
  }));
  const luck: CauseInsight = {
    cause: "luck",
    cost: lost - sum(faults.map(({ cost }) => cost)),
    fatal: endedBy("luck"),
    trend: null,
  };
  return [...faults, luck].sort((a, b) => b.cost - a.cost);
}

function totalOf(
  games: readonly GameFacts[],
  pattern: Pattern,
  field: keyof PatternFacts,
): number {
  return sum(games.map(({ patterns }) => patterns[pattern]?.[field] ?? 0));
}

function patternsOf(games: readonly GameFacts[]): PatternInsight[] {
  const secondsOf = (pattern: Pattern): number =>
    totalOf(games, pattern, "milliseconds") / 1000 /
    (totalOf(games, pattern, "uses") || 1);
  const usual = secondsOf("basic");
  return PATTERNS.map((pattern): PatternInsight => {
    const uses = totalOf(games, pattern, "uses"), seconds = secondsOf(pattern);
    const times = games.flatMap(({ patterns: { [pattern]: facts } }) =>
      facts?.uses ? facts.milliseconds / facts.uses : []
    );
    const extraSeconds = (seconds - usual) * uses / games.length;
    return { pattern, uses, seconds, extraSeconds, trend: trendOf(times) };
  }).filter(({ uses }) => uses >= MIN_USES)
    .sort((a, b) => b.extraSeconds - a.extraSeconds);
}

function adviceFor(
  games: readonly GameFacts[],
  [slowest]: readonly PatternInsight[],
): DrillAdvice | null {
  const [missed] = PATTERNS.map((pattern) => ({
    pattern,
    times: totalOf(games, pattern, "misses"),
    cost: totalOf(games, pattern, "cost"),
  })).filter(({ times }) => times >= MIN_MISSES)
    .sort((a, b) => b.cost - a.cost);
  if (missed && missed.cost >= COSTLY_SHARE * games.length) {
    return { pattern: missed.pattern, reason: "missed", times: missed.times };
  }
  return slowest && slowest.extraSeconds > 0
    ? { pattern: slowest.pattern, reason: "slow", times: slowest.uses }
    : null;
}
