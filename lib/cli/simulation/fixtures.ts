import type { GameSetup } from "../../autoplay/mod.ts";
import { type FirstRule, levelLabel, LEVELS } from "../../board/mod.ts";
import { checkLevel } from "../../generate/mod.ts";
import { inputName } from "../../platform/mod.ts";
import { printable } from "../../text/mod.ts";
import { boardsIn } from "../files/boards.ts";
import { asUsage, namesOf } from "../flags.ts";
import { LEVEL_FLAGS, levelFrom } from "../shared_flags/board.ts";
import type { SimulateFlags } from "./flags.ts";

/** Some games in a row: given boards, or `count` seeded ones from `first` on. */
export type Batch =
  | { readonly count: number; readonly given: readonly GameSetup[] }
  | { readonly count: number; readonly first: GameSetup };

export function* fixturesIn(batch: Batch): Generator<GameSetup> {
  if ("given" in batch) return yield* batch.given;
  for (let i = 0; i < batch.count; i++) {
    yield { ...batch.first, game: batch.first.game + i };
  }
}

/** The games of a run, handed out in order. */
export interface Fixtures {
  /** What they are, for the report, given who plays them. */
  title(player: string): string;
  /** How many there are, where that is known beforehand. */
  readonly count?: number;
  /** Up to `count` more; none at the end. */
  take(count: number): Promise<Batch>;
}

/** However quick the games, a batch of given boards holds no more cells than this. */
const BATCH_CELLS = 1_000_000;

export function fixturesFrom(flags: SimulateFlags, first: FirstRule): Fixtures {
  const games = flags.get("games"), map = flags.get("map");
  const [part, parts] = flags.get("shard");
  if (map !== undefined) {
    flags.forbidTogether("map", [...namesOf(LEVEL_FLAGS), "seed"]);
    return fixturesOfFile(map, games ?? Infinity, part, parts);
  }
  const level = levelFrom(flags, LEVELS.expert), seed = flags.get("seed");
  asUsage(() => checkLevel(level, 1));
  const startOf = (part: number): number =>
    Number(BigInt(games ?? 1000) * BigInt(part) / BigInt(parts));
  let next = startOf(part);
  const end = startOf(part + 1);
  return {
    title: (player) =>
      `${levelLabel(level)}, first move ${first}, ${player}, seed ${seed}`,
    count: end - next,
    take(most: number): Promise<Batch> {
      const game = next, count = Math.min(most, end - next);
      next += count;
      return Promise.resolve({ count, first: { game, level, seed, first } });
    },
  };
}

/** A stream's length is not known, so a shard takes every Nth board. */
function fixturesOfFile(
  path: string,
  games: number,
  part: number,
  parts: number,
): Fixtures {
  const boards = boardsIn(path);
  let game = 0, fault: unknown;
  return {
    title: (player) => `The boards of ${printable(inputName(path))}, ${player}`,
    async take(count: number): Promise<Batch> {
      const taken: GameSetup[] = [];
      for (
        let cells = 0;
        taken.length < count && cells < BATCH_CELLS && game < games;
        game++
      ) {
        const next = await boards.next().catch((error) => void (fault = error));
        if (!next || next.done) break;
        const { field } = next.value;
        if (game % parts !== part) continue;
        taken.push({ game, field });
        cells += field.mined.length;
      }
      // The boards before a bad one are handed out first.
      if (fault && taken.length === 0) throw fault;
      return { count: taken.length, given: taken };
    },
  };
}
