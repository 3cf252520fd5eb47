import { findCell } from "../../../board/mod.ts";
import { listOf } from "../../../text/mod.ts";
import { type CheckResult, passed, undecided } from "../../assessment.ts";
import { isOnEdge, SIZE } from "../../board.ts";
import { type GameCheck, gameJudgingOf } from "../../checks.ts";
import type { TestCase } from "./cases.ts";
import type { PlayedScript } from "./examiner.ts";
import type { FaultAtStep } from "./fault.ts";
import type { ScriptStep } from "./script.ts";
import type { Ability } from "./seen.ts";

/** A fault, with the game in which it was seen. */
export interface FailedGame {
  readonly finding: FaultAtStep;
  readonly attempt: Pick<PlayedScript, "script" | "gameTyping">;
}

/**
 * Collects what the cases show, and decides the result of each check from it.
 */
export class CaseResults {
  readonly #found: FailedGame[] = [];
  readonly #seen = new Set<Ability>();
  /** For each check, the other checks whose faults stopped one of its cases. */
  readonly #blockers = new Map<GameCheck, GameCheck[]>();
  /** Why the marker cannot be sure of a check. */
  readonly #doubts = new Map<GameCheck, string>();
  #blamedForBounds?: GameCheck;

  add({ check, counts }: TestCase, attempt: PlayedScript): void {
    for (const finding of attempt.findings) {
      if (counts?.includes(finding.check) === false) continue;
      if (finding.doubt) {
        this.#doubts.set(finding.check, finding.doubt);
        continue;
      }
      // A crash may come some steps after the index that caused it.
      const played = attempt.script.steps.slice(0, finding.steps);
      const isOfBounds = gameJudgingOf(finding.check).dependsOnBounds &&
        played.slice(finding.check === "runs" ? 0 : -1).some(triesBounds);
      const unless = isOfBounds && this.#blamedForBounds
        ? [this.#blamedForBounds]
        : finding.unless;
      // A command that refuses good cells everywhere refuses them at the edge
      // too. That is the same fault.
      const same = finding.check === "invalid-location" && finding.derails &&
        this.#found.find(({ finding: { check, what } }) =>
          check === played.at(-1)?.kind && what === finding.what
        );
      if (!same) this.fail({ finding: { ...finding, unless }, attempt });
    }
    if (counts) return;
    for (const ability of attempt.seen) this.#seen.add(ability);
    if (attempt.reach !== "end") {
      const stops = attempt.findings.filter(({ derails }) => derails);
      this.#blockers.set(check, [
        ...this.#blockers.get(check) ?? [],
        ...stops.map((stop) => stop.check),
      ]);
    }
    if (attempt.reach === "unreadable") {
      this.#doubts.set(check, "some of its boards could not be read");
    }
  }

  fail(failure: FailedGame): void {
    this.#found.push(failure);
  }

  /**
   * A program that mixes up its coordinates also gets the bounds of the board
   * wrong. This makes `check` the only one that loses points for it.
   */
  blameForBounds(check: GameCheck): void {
    this.#blamedForBounds = check;
  }

  get isBlamingForBounds(): boolean {
    return this.#blamedForBounds !== undefined;
  }

  hasSeen(ability: Ability): boolean {
    return this.#seen.has(ability);
  }

  /** Whether a check has not failed, but another fault may be hiding that. */
  needsAnotherCase(check: GameCheck): boolean {
    return !this.failureOf(check) &&
      (this.#blockers.has(check) || !this.hasSeen(check));
  }

  /**
   * Every failure. If a command works but refuses some good locations, and such
   * refusals are seen elsewhere too, one shared test of locations explains them.
   */
  get #failures(): FailedGame[] {
    const refusals = this.#found.filter((
      { finding: { isWrongRefusal, check, derails } },
    ) =>
      isWrongRefusal &&
      (check === "invalid-location" ? !derails : this.hasSeen(check))
    );
    const checks = new Set(refusals.map(({ finding }) => finding.check));
    if (checks.size < 2) return this.#found;
    const shared = {
      check: "invalid-location",
      cause: "the test of a location looks at the wrong cell",
      unless: [],
    } as const;
    return this.#found.flatMap((failure): FailedGame[] => {
      const { finding, attempt } = failure;
      if (!refusals.includes(failure)) return [failure];
      return [
        { attempt, finding: { ...finding, ...shared } },
        { attempt, finding: { ...finding, unless: [shared.check] } },
      ];
    });
  }

  /** The failures of a check that no other check's failure explains. */
  failuresOf(check: GameCheck): FailedGame[] {
    const failures = this.#failures;
    const unexplainedBy = (others: readonly FailedGame[]): FailedGame[] => {
      const checks = new Set(others.map(({ finding }) => finding.check));
      return failures.filter(({ finding }) =>
        !finding.unless?.some((id) => checks.has(id))
      );
    };
    // Only a failure that has no explanation itself may explain another.
    // Otherwise two failures could explain each other, and neither would count.
    return unexplainedBy(unexplainedBy(failures))
      .filter(({ finding }) => finding.check === check);
  }

  /** The failure that the feedback shows for a check. */
  failureOf(check: GameCheck): FailedGame | undefined {
    const [first, ...others] = this.failuresOf(check);
    // Many mistakes could give one wrong board, so the likely cause is the one
    // that fits every wrong board.
    const cause = first?.finding.suspects?.find((suspect) =>
      others.every(({ finding }) => finding.suspects?.includes(suspect) ?? true)
    );
    return cause ? { ...first, finding: { ...first.finding, cause } } : first;
  }

  get failed(): GameCheck[] {
    const checks = new Set(this.#failures.map(({ finding }) => finding.check));
    return [...checks].filter((check) => this.failureOf(check));
  }

  /** Why a person has to look, if the marker could not tell. */
  get doubt(): string | undefined {
    // With its bombs in other places, a program's other faults prove nothing.
    const hasOtherBombs = this.failureOf("hints") &&
      this.#failures.some(({ finding }) =>
        finding.check === "loss" && finding.unless?.includes("hints")
      );
    if (hasOtherBombs) return "its bombs are not where map.txt puts them";
    return this.#mayBePartlyMixedUp
      ? "one command mixes up its coordinates, and that may cause its other faults too"
      : this.#doubts.values().next().value;
  }

  /**
   * A command may test one cell and then change another. No way of typing suits
   * both halves, so its tests of the location and of the bomb seem wrong.
   */
  get #mayBePartlyMixedUp(): boolean {
    const failures = [
      ...this.failuresOf("invalid-location"),
      ...this.failuresOf("loss"),
    ];
    return failures.some(({ finding, attempt: { script, gameTyping } }) => {
      const { reveal, flag, unflag = flag } = gameTyping;
      const isAlone = [flag, unflag].some(({ origin, isColumnFirst }) =>
        origin !== reveal.origin || isColumnFirst !== reveal.isColumnFirst
      );
      const step = script.steps[finding.steps - 1];
      return isAlone && finding.derails && step?.kind === this.#blamedForBounds;
    });
  }

  /** How another check's fault could be hiding a fault in this one. */
  #limitsOfPass(
    check: GameCheck,
  ): Pick<CheckResult, "isPartlyTested" | "isExcused"> {
    const { isTriedByEveryCase, eachTurn } = gameJudgingOf(check);
    const isStopped = isTriedByEveryCase || eachTurn
      ? this.#blockers.size > 0
      : this.#blockers.has(check);
    const isExcused = this.#failures.some(({ finding }) =>
      finding.check === check
    );
    if (isExcused) return { isPartlyTested: true, isExcused };
    return isStopped ? { isPartlyTested: true } : {};
  }

  /** The result of a check that has no failure. */
  outcomeOf(check: GameCheck): CheckResult {
    const doubt = this.#doubts.get(check);
    if (doubt) return undecided(check, doubt);
    if (gameJudgingOf(check).isTriedByEveryCase || this.hasSeen(check)) {
      return { ...passed(check), ...this.#limitsOfPass(check) };
    }
    const blockers = this.failed.filter((id) =>
      this.#blockers.get(check)?.includes(id)
    );
    const names = (blockers.length > 0 ? blockers : this.failed)
      .map((id) => `"${id}"`);
    return undecided(
      check,
      names.length > 0
        ? `the marker never saw it work. The fault in ${
          listOf(names, "or")
        } stopped every test of it, so fix that first`
        : "no test of it could be finished",
    );
  }
}

function triesBounds({ cell, refused = [] }: ScriptStep): boolean {
  return isOnEdge(cell) || refused.some((location) => {
    const tried = findCell(SIZE, ...location);
    return tried === undefined || isOnEdge(tried);
  });
}
