import {
  type Cell,
  coordinatesOf,
  firstMoveCells,
  type Level,
  mapRows,
  type Minefield,
  type Size,
  type View,
} from "../board/mod.ts";
import { makePosition } from "../formats/mod.ts";
import { type Comparison, type LuckMeter, Solver } from "../solver/mod.ts";
import { type CostlyGuess, keepCostliest } from "./costliest.ts";
import { type GameSetup, reviewDraw } from "./setup.ts";

/** What to record besides the result. Each of these costs time. */
export interface RecordOptions {
  readonly guesses?: boolean;
  readonly log?: boolean;
  readonly positions?: boolean;
  /** Whether to find the cost of every guess, and the luck of the game. */
  readonly review?: boolean;
  /**
   * Whether the player is our best one. Its choice is the standard for a cost,
   * so there is no need to search for that choice again.
   */
  readonly isBestPlayer?: boolean;
}

/** What was found about the guesses of one game. */
export interface GuessFindings {
  guesses: number;
  /**
   * Whether the player lost on a guess while another cell was certainly safe.
   * A guess that cost nothing, such as a sealed 50/50, does not count.
   */
  isNeedlessLoss: boolean;
  /** A line of JSON for each guess, if those are kept. */
  positions: string;
  /** The summed costs of the guesses. This and the rest need a review. */
  cost: number;
  /** How much luck added to the chance of winning. Its mean is zero. */
  luck: number;
  readonly costliest: CostlyGuess[];
}

export function noFindings(): GuessFindings {
  return {
    guesses: 0,
    isNeedlessLoss: false,
    positions: "",
    cost: 0,
    luck: 0,
    costliest: [],
  };
}

/**
 * Judges a player's guesses. It uses a solver of its own, so it does not depend
 * on what the player claims is safe.
 */
export class GuessJudge {
  findings: GuessFindings = noFindings();
  readonly #solver: Solver;
  #setup!: GameSetup;
  #field!: Minefield;
  #isFirstMove = true;

  constructor(
    level: Level,
    private readonly options: RecordOptions,
    private readonly meter?: LuckMeter,
  ) {
    this.#solver = new Solver(level);
  }

  fits(size: Size): boolean {
    return this.#solver.fits(size);
  }

  /** Starts a game, once its mines have been dealt. */
  start(setup: GameSetup, field: Minefield): void {
    this.#solver.restart(field.mines);
    this.#setup = setup;
    this.#field = field;
    this.#isFirstMove = true;
    this.findings = noFindings();
  }

  /** Judges a hidden cell that is about to be opened. */
  check(view: View, cell: Cell): void {
    const setup = this.#setup, field = this.#field;
    if ("field" in setup) {
      // Luck is measured against uniform layouts, and a given board may be
      // nothing of the kind. So all of its luck stays in the result.
      const isStart = this.#isFirstMove && field.start !== undefined;
      if (!isStart) this.#judge(view, cell);
    } else if (this.#isFirstMove) {
      this.findings.luck = this.meter?.start(
        field.mines,
        field.mined,
        firstMoveCells(field, cell, setup.first),
        (guess) => reviewDraw(setup, guess),
      ) ?? 0;
    } else this.#addLuck(cell, this.#judge(view, cell));
    this.#isFirstMove = false;
  }

  /** `needless` is the comparison of a guess that was made beside a safe cell. */
  #addLuck(cell: Cell, needless?: Comparison): void {
    if (!this.meter) return;
    const { risk, luck } = this.meter.open(cell);
    this.findings.luck += luck;
    // The meter has opened the safe cells that the player left, so it may know
    // more about this cell. On average its risk is the one that the player
    // took, so the difference is luck too.
    if (needless && this.#solver.isExact()) {
      const { played, best } = needless;
      this.findings.luck += (played.risk - risk) * best.winChance;
    }
  }

  /** Records a move if it is a guess. A needless one may return its comparison. */
  #judge(view: View, cell: Cell): Comparison | undefined {
    const { findings, options } = this, solver = this.#solver;
    if (solver.known(cell) === "safe") return undefined;
    solver.follow(view);
    if (solver.decide(cell) === "safe") return undefined;
    findings.guesses++;
    const { game } = this.#setup, survived = !this.#field.mined[cell];
    const isNeedless = solver.deduce().length > 0;
    const mayBeBlamed = options.review || (isNeedless && !survived);
    const comparison = mayBeBlamed ? this.#compare(view, cell) : undefined;
    const best = comparison?.best.cell ?? cell, cost = costOf(comparison);
    findings.isNeedlessLoss = isNeedless && !survived && cost > 0;
    findings.cost += cost;
    if (options.review && comparison) {
      const position = makePosition(view);
      keepCostliest(findings.costliest, [{
        game,
        position,
        cost,
        exact: comparison.played.exact,
        chosen: coordinatesOf(view, cell),
        risk: comparison.played.risk,
        best: coordinatesOf(view, best),
        bestRisk: comparison.best.risk,
      }]);
    }
    if (options.positions) {
      const chances = solver.probabilities();
      const line = {
        game,
        ...makePosition(view),
        probability: mapRows(view, (cell) => chances[cell]),
        chosen: coordinatesOf(view, cell),
        survived,
        ...options.review && { best: coordinatesOf(view, best), cost },
      };
      findings.positions += `${JSON.stringify(line)}\n`;
    }
    return isNeedless ? comparison : undefined;
  }

  /** Returns undefined for a move that cannot have cost anything. */
  #compare(view: View, cell: Cell): Comparison | undefined {
    // The values of first moves assume that the rules keep them safe.
    if (this.options.isBestPlayer || this.#isFirstMove) return undefined;
    const solver = this.#solver;
    // Which safe cell comes first depends on how a position was reached. A
    // fresh start gives the cell that `analyze` and `replay` name.
    solver.load(view);
    const best = solver.guess();
    return cell === best ? undefined : solver.compare([cell], {}, best);
  }
}

function costOf(comparison?: Comparison): number {
  if (!comparison || comparison.played.unavoidable) return 0;
  return Math.max(comparison.best.winChance - comparison.played.winChance, 0);
}
