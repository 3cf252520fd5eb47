import { listOf } from "../text/mod.ts";
import type { Case } from "./cases.ts";
import type { Attempt } from "./examiner.ts";
import type { Failure } from "./failures.ts";
import { type Check, type GameCheck, passed, undecided } from "./verdict.ts";

/** What the cases have shown of each check. */
export class Tally {
  readonly #failures: Failure[] = [];
  readonly #reaches: { check: GameCheck; reach: Attempt["reach"] }[] = [];
  #excuse?: GameCheck;

  add({ check, counts }: Case, attempt: Attempt): void {
    for (const finding of attempt.findings) {
      if (counts?.includes(finding.check) === false) continue;
      const isAtBounds = ["runs", "invalid-location"].includes(finding.check);
      const unless = isAtBounds && this.#excuse
        ? [this.#excuse]
        : finding.unless;
      this.fail({ finding: { ...finding, unless }, attempt });
    }
    if (counts) return;
    const isQuitUnseen = check === "quit" &&
      attempt.findings.some((finding) => finding.check === "runs");
    this.reached(check, isQuitUnseen ? "derailed" : attempt.reach);
  }

  fail(failure: Failure): void {
    this.#failures.push(failure);
  }

  /** Mixed-up coordinates upset the bounds as well, and `check` pays for both. */
  excuse(check: GameCheck): void {
    this.#excuse = check;
  }

  reached(check: GameCheck, reach: Attempt["reach"]): void {
    this.#reaches.push({ check, reach });
  }

  /** The first failure of a check that no other check's failure explains. */
  failureOf(check: GameCheck): Failure | undefined {
    const unexplainedBy = (others: readonly Failure[]): Failure[] => {
      const checks = new Set(others.map(({ finding }) => finding.check));
      return this.#failures.filter(({ finding }) =>
        !finding.unless?.some((id) => checks.has(id))
      );
    };
    // Only a failure that stands by itself explains, or two could cancel out.
    const [first, ...others] = unexplainedBy(unexplainedBy(this.#failures))
      .filter(({ finding }) => finding.check === check);
    // One board fits many mistakes; the likely one fits every board.
    const cause = first?.finding.suspects?.find((suspect) =>
      others.every(({ finding }) => finding.suspects?.includes(suspect) ?? true)
    );
    return cause ? { ...first, finding: { ...first.finding, cause } } : first;
  }

  get failed(): GameCheck[] {
    const checks = new Set(this.#failures.map(({ finding }) => finding.check));
    return [...checks].filter((check) => this.failureOf(check));
  }

  get hasUnreadable(): boolean {
    return this.#reaches.some(({ reach }) => reach === "unreadable");
  }

  /** For a check with no failure: passed, if most of its cases were seen out. */
  outcomeOf(check: GameCheck): Check {
    const own = this.#reaches.filter((entry) => entry.check === check);
    const ended = own.filter(({ reach }) => reach === "end").length;
    if (check === "runs") return passed(check);
    if (own.some(({ reach }) => reach === "unreadable")) {
      return undecided(check, "the board could not be read");
    }
    if (ended > 0 && 2 * ended >= own.length) return passed(check);
    const faults = listOf(this.failed.map((id) => `"${id}"`), "and");
    return undecided(
      check,
      faults ? `the fault in ${faults} hides it` : "it could not be tried",
    );
  }
}
