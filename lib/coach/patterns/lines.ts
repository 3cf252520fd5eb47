import { coordinatesOf, findCell } from "../../board/mod.ts";
import type { Finding } from "./deduction.ts";
import type { Clue, Ledger } from "./ledger.ts";
import { overlapOf } from "./pairs.ts";

const LINES = [["1-2-1", [1, 2, 1]], ["1-2-2-1", [1, 2, 2, 1]]] as const;
const DIRECTIONS = [[0, 1], [1, 0]];

/** Every 1-2-1 and 1-2-2-1 that a clue is part of: a 1-2 from either end. */
export function linesAt(ledger: Ledger, clue: Clue): Finding[] {
  const [row, col] = coordinatesOf(ledger.view, clue.number);
  const found: Finding[] = [];
  for (const [pattern, needs] of LINES) {
    for (const [down, right] of DIRECTIONS) {
      for (const [place, need] of needs.entries()) {
        if (clue.need !== need) continue;
        const line: Clue[] = [];
        for (const [index, wanted] of needs.entries()) {
          const step = index - place;
          const cell = findCell(
            ledger.view,
            row + step * down,
            col + step * right,
          );
          const other = cell === undefined ? undefined : ledger.clues.get(cell);
          if (other?.need !== wanted) break;
          line.push(other);
        }
        const proved = line.length === needs.length && fromBothEnds(line);
        if (!proved) continue;
        const variant = pattern + (line.some((c) => c.isReduced) ? "R" : "");
        const numbers = line.map(({ number }) => number);
        found.push({ pattern, variant, numbers, ...proved });
      }
    }
  }
  return found;
}

/** Where each end forces one mine, and those two satisfy every 2, all is settled. */
function fromBothEnds(
  line: Clue[],
): Pick<Finding, "safe" | "mined"> | undefined {
  const one = overlapOf(line[0], line[1])?.mined[0];
  const other = overlapOf(line.at(-1)!, line.at(-2)!)?.mined[0];
  if (one === undefined || other === undefined || one === other) {
    return undefined;
  }
  const mined = [one, other];
  const isWhole = line.slice(1, -1).every(({ cells }) =>
    mined.every((cell) => cells.includes(cell))
  );
  if (!isWhole) return undefined;
  const safe = line.flatMap(({ cells }) => cells).filter((c) =>
    !mined.includes(c)
  );
  return { safe, mined };
}
