import type { GameSetup } from "../../autoplay/mod.ts";
import { type FirstRule, levelLabel, LEVELS } from "../../board/mod.ts";
import { checkLevel } from "../../generate/mod.ts";
import { inputName } from "../../platform/mod.ts";
import { printable } from "../../text/mod.ts";
import { LEVEL_FLAGS, levelFrom, seedFrom } from "../board_flags.ts";
import { asUsage, type Flags } from "../flags.ts";
import { boardsIn } from "../load_board.ts";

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

export function fixturesFrom(flags: Flags, first: FirstRule): Fixtures {
  const games = flags.integer("games", 1, 1e12), map = flags.text("map");
  const [part, parts] = shardFrom(flags);
  if (map !== undefined) {
    flags.forbidTogether("map", [...Object.keys(LEVEL_FLAGS), "seed"]);
    return fixturesOfFile(map, games ?? Infinity, part, parts);
  }
  const level = levelFrom(flags, LEVELS.expert), seed = seedFrom(flags) ?? 1n;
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

function shardFrom(flags: Flags): [number, number] {
  const match = /^(\d{1,9})\/(\d{1,9})$/.exec(flags.text("shard") ?? "0/1");
  const [index, parts] = [Number(match?.[1]), Number(match?.[2])];
  if (!(parts >= 1 && index <= parts)) {
    throw flags.invalid("shard", "I/N with I from 0 to N, such as 3/16");
  }
  // Part N is part 0, since job arrays count from 0 or from 1.
  return [index % parts, parts];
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
