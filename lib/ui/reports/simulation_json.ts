import type { PlayerScore } from "../../autoplay/mod.ts";
import type { SimulationRun } from "./simulation.ts";

/**
 * The results of a simulation as one line of JSON, without its ending. Programs
 * rely on these fields, so none may change.
 */
export function simulationJson(run: SimulationRun): string {
  const { score, seconds, players: [one, other], isReviewed } = run;
  const { first, second, onlyFirst, onlySecond } = score;
  return JSON.stringify({
    ...first.rate,
    seconds,
    ...one.isBot && { forfeits: first.sums.forfeits },
    ...isReviewed && {
      cost: first.costPerGame,
      adjusted: adjustedJson(first, run),
    },
    ...other && {
      against: {
        wins: second.sums.wins,
        ...score.difference,
        onlyFirst,
        onlySecond,
        ...other.isBot && { forfeits: second.sums.forfeits },
        ...isReviewed && {
          cost: second.costPerGame,
          adjusted: {
            ...run.hasUniformBoards
              ? score.adjustedDifference
              : score.difference,
            ...score.moments,
          },
        },
      },
    },
  });
}

/** Where no luck could be taken out, the plain interval is the better one. */
function adjustedJson(
  player: PlayerScore,
  { hasUniformBoards }: SimulationRun,
): object {
  const { rate, low, high } = hasUniformBoards
    ? player.adjustedRate
    : player.rate;
  return { rate, low, high, ...player.moments, luckRemoved: hasUniformBoards };
}
