// The one table of checks. The ids' types, the default rubric, the order of the
// feedback and the way each check is judged all follow from it.

import {
  judgeFlagCount,
  judgeHeading,
  judgeRefusalMessage,
  type OrdinaryTurn,
  type TurnFault,
} from "./judge/game/turn_checks.ts";
import { judgeAlgorithm } from "./judge/generator/algorithm.ts";
import {
  type GeneratorOutput,
  judgeCount,
  judgeFormat,
  judgeRuns,
} from "./judge/generator/maps.ts";
import type { CheckOutcome, ObservedRules } from "./judge/outcome.ts";

/** How a check of a game is judged. Its cases are in `judge/game/cases.ts`. */
export interface GameJudging {
  /**
   * A test of every turn, in addition to comparing the board with the engine's.
   */
  readonly eachTurn?: (turn: OrdinaryTurn) => TurnFault | undefined;
  /** Every case tries it, so it passes unless it is seen to fail. */
  readonly isTriedByEveryCase?: boolean;
  /**
   * A program that fails it can still be followed through a whole random game.
   */
  readonly leavesGamePlayable?: boolean;
  /**
   * A program that mixes up rows and columns fails it too, and is not blamed
   * twice.
   */
  readonly dependsOnBounds?: boolean;
  /**
   * Its cases are slow to fail, so once it has failed only this many of them are
   * played. They may still show a crash or endless output.
   */
  readonly casesAfterFailure?: number;
}

/**
 * `failedChecks` names the checks that have already failed, and may explain this
 * one.
 */
type GeneratorJudge = (
  output: GeneratorOutput,
  failedChecks?: readonly string[],
) => CheckOutcome;

/** A row belongs to each kind of program that it has a field for. */
interface CheckRow {
  /** What the check asks for, in the words that a student reads. */
  readonly title: string;
  readonly points: number;
  readonly game?: GameJudging;
  readonly generator?: GeneratorJudge;
  /**
   * Extra points for a game that follows a harder rule, if the check `needs`
   * passes.
   */
  readonly bonus?: {
    readonly needs: string;
    readonly isSeen: (rules: ObservedRules) => boolean;
  };
}

export const CHECKS = {
  runs: {
    title: "It does not crash, hang or print for ever",
    points: 10,
    game: { isTriedByEveryCase: true, dependsOnBounds: true },
    generator: judgeRuns,
  },
  board: {
    title: "It shows the board and prompt, but not the bombs",
    points: 10,
    game: {
      eachTurn: judgeHeading,
      isTriedByEveryCase: true,
      leavesGamePlayable: true,
    },
  },
  hints: {
    title: "Each number counts the bombs around its cell",
    points: 15,
    game: {},
  },
  "flags-left": {
    title: "Each turn shows how many flags are left",
    points: 5,
    game: { eachTurn: judgeFlagCount, leavesGamePlayable: true },
  },
  reveal: { title: "Reveal opens the right cells", points: 10, game: {} },
  flag: { title: "Flag puts F on the cell", points: 5, game: {} },
  unflag: { title: "Un-Flag makes the cell hidden again", points: 5, game: {} },
  "invalid-location": {
    title: "After a bad location, it asks for another",
    points: 10,
    game: {
      eachTurn: judgeRefusalMessage,
      dependsOnBounds: true,
      casesAfterFailure: 2,
    },
  },
  loss: {
    title: "At a loss, it shows every bomb and ends",
    points: 10,
    game: {},
  },
  win: {
    title: "It ends at a win, and not before",
    points: 15,
    game: {},
  },
  quit: {
    title: "Quit ends the program",
    points: 5,
    game: { leavesGamePlayable: true },
  },
  "bonus-reveal": {
    title: "An empty cell opens its neighbours",
    points: 10,
    bonus: {
      needs: "reveal",
      isSeen: ({ reveal, isCascadeUnseen }) =>
        reveal === "cascade" && !isCascadeUnseen,
    },
  },
  "bonus-win": {
    title: "The player can win without flags",
    points: 5,
    bonus: { needs: "win", isSeen: ({ win }) => win === "cleared" },
  },
  format: {
    title: "map.txt has 9 lines of 10 values, with spaces",
    points: 30,
    generator: judgeFormat,
  },
  count: {
    title: "The map has as many bombs as were asked for",
    points: 30,
    generator: judgeCount,
  },
  algorithm: {
    title: "The map is the right one for the seed",
    points: 30,
    generator: judgeAlgorithm,
  },
} as const satisfies Record<string, CheckRow>;

type RowId = keyof typeof CHECKS;
/** The ids of the rows that have a field. */
type IdWith<Field> = {
  [Id in RowId]: Field extends keyof typeof CHECKS[Id] ? Id : never;
}[RowId];

export type ProgramKind = "game" | "generator";
export type GameCheck = IdWith<"game">;
export type GeneratorCheck = IdWith<"generator">;
export type CheckId = GameCheck | GeneratorCheck;
export type BonusId = IdWith<"bonus">;

function idsWith<Field extends keyof CheckRow>(field: Field): IdWith<Field>[] {
  const ids = Object.keys(CHECKS) as RowId[];
  return ids.filter((id) => field in CHECKS[id]) as IdWith<Field>[];
}

export const GAME_CHECKS: readonly GameCheck[] = idsWith("game");
export const GENERATOR_CHECKS: readonly GeneratorCheck[] = idsWith("generator");
export const BONUSES: readonly BonusId[] = idsWith("bonus");

export const gameJudgingOf = (id: GameCheck): GameJudging => CHECKS[id].game;
export const generatorJudgeOf = (id: GeneratorCheck): GeneratorJudge =>
  CHECKS[id].generator;
