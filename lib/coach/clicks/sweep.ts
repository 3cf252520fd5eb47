import type { Cell } from "../../board/mod.ts";
import { countBits } from "./bits.ts";
import { CHORD_CLICKS } from "./chords.ts";
import { groupsMet, groupsWith, groupsWithout } from "./groups.ts";
import { type Family, Layer } from "./layer.ts";
import type { Stage } from "./stages.ts";
import type { State } from "./states.ts";

/** Pruning across families pays once the states have grown by this factor. */
const GROWTH = 1.7;

const START: State = {
  cost: 0,
  low: 0,
  high: 0,
  groups: [],
  played: undefined,
};

/** The numbers to chord, and whether no other choice takes fewer clicks. */
export interface Choice {
  readonly chords: readonly Cell[];
  readonly exact: boolean;
}

/**
 * Decides each chord in turn, both ways. Past `limit` steps it goes on with
 * only the cheapest states: so few that the rest takes about as long at most.
 */
export function sweep(stages: readonly Stage[], limit: number): Choice {
  const narrow = 1 + Math.floor(Math.sqrt(limit / stages.length) / 2);
  let layer = new Layer();
  layer.add(layer.familyOf(START.groups), START);
  let steps = 0, leanSize = 1, exact = true;
  for (const stage of stages) {
    const { families } = layer;
    layer = new Layer();
    for (const family of families) advance(family, stage, layer);
    const most = steps > limit ? narrow : Infinity;
    if (layer.size > Math.min(GROWTH * leanSize, most)) {
      if (!layer.prune(stage, most)) exact = false;
      leanSize = layer.size;
    }
    leanSize = Math.min(leanSize, layer.size);
    steps += layer.steps;
  }
  // Nothing is left at the last cut, so one state has beaten all the others.
  const [best] = layer.families[0].states, chords: Cell[] = [];
  for (let at = best.played; at; at = at.before) chords.push(at.cell);
  return { chords, exact };
}

/** Adds each state of a family to the next layer, without and with the chord. */
export function advance(
  { groups, states }: Family,
  stage: Stage,
  next: Layer,
): void {
  if (states.length === 0) return;
  const { cell, mines, lone, newLone, pastCells } = stage;
  const skipping = next.familyOf(groupsWithout(groups, stage));
  const chording = next.familyOf(groupsWith(groups, stage));
  const clicks = CHORD_CLICKS - groupsMet(groups, stage);
  for (const state of states) {
    const low = state.low | newLone.low, high = state.high | newLone.high;
    const flags = countBits(mines.low & ~low) + countBits(mines.high & ~high);
    const opened = countBits(lone.low & low) + countBits(lone.high & high);
    next.add(skipping, {
      cost: state.cost,
      low: low & ~pastCells.low,
      high: high & ~pastCells.high,
      groups: skipping.groups,
      played: state.played,
    });
    next.add(chording, {
      cost: state.cost + clicks + flags - opened,
      low: (low | mines.low) & ~lone.low & ~pastCells.low,
      high: (high | mines.high) & ~lone.high & ~pastCells.high,
      groups: chording.groups,
      played: { cell, before: state.played },
    });
  }
}
