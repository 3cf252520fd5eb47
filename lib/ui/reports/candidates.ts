import {
  type Cell,
  cellName,
  coordinatesOf,
  type Size,
  type View,
} from "../../board/mod.ts";
import { adviceOn } from "../../coach/mod.ts";
import type { Candidate } from "../../solver/mod.ts";
import { advantageText, chanceText } from "../coach/mod.ts";
import { percent } from "../wording.ts";
import { wrap } from "../wrap.ts";

/** The table of `analyze --candidates`, and the sentences that go under it. */
export function candidateLines(
  view: View,
  candidates: readonly Candidate[],
  width: number,
): string[] {
  const name = (cell: Cell): string => cellName(view, cell);
  const line = (cell: string, risk: string, chance: string): string =>
    `  ${cell.padEnd(8)}${risk.padStart(6)}${chance.padStart(20)}`;
  const { safer } = adviceOn(view, candidates), [best] = candidates;
  const lines = [
    line("Cell", "Risk", "Chance of winning"),
    ...candidates.map((candidate) =>
      line(
        name(candidate.cell),
        percent(candidate.risk),
        chanceText(candidate),
      ) +
      (candidate.unavoidable ? "  unavoidable" : "")
    ),
  ];
  if (safer) {
    const other = name(safer.safest.cell);
    const reason = advantageText(safer.advantage, name(best.cell), other);
    lines.push(...wrap(`${other} is safer, but ${reason}.`, width));
  }
  if (candidates.some(({ unavoidable }) => unavoidable)) {
    lines.push("An unavoidable guess must be made sooner or later.");
  }
  lines.push(
    best.exact
      ? "These chances are exact: every layout of the mines was searched."
      : "These chances are estimates: the game was not searched to its end.",
  );
  return lines;
}

/** The value of the JSON field `candidates`. */
export function candidatesJson(
  size: Size,
  candidates: readonly Candidate[] | null,
): string {
  return JSON.stringify(
    candidates?.map((one) => ({
      ...one,
      cell: coordinatesOf(size, one.cell),
    })) ??
      null,
  );
}
