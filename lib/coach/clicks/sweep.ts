import type { Cell } from "../../board/mod.ts";
import { CHORD_CLICKS } from "./chords.ts";
import type { Stage } from "./stages.ts";
import {
  beats,
  countBits,
  type Groups,
  groupsMet,
  groupsWith,
  groupsWithout,
  marginOver,
  type State,
} from "./states.ts";

/**
 * Comparing states across families is slow, so it waits until their number has
 * grown by this factor.
 */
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
 * Takes each chord in turn, and tries both playing it and leaving it out. After
 * `limit` steps it keeps only the cheapest states, so that the rest of the
 * sweep takes about `limit` more steps at most. The result may then not be
 * exact.
 */
export function sweep(stages: readonly Stage[], limit: number): Choice {
  const narrow = 1 + Math.floor(Math.sqrt(limit / stages.length) / 2);
  let layer = new Layer();
  layer.add(layer.familyOf(START.groups), START);
  let steps = 0, prunedSize = 1, exact = true;
  for (const stage of stages) {
    const { families } = layer;
    layer = new Layer();
    for (const family of families) advance(family, stage, layer);
    const most = steps > limit ? narrow : Infinity;
    if (layer.size > Math.min(GROWTH * prunedSize, most)) {
      if (!layer.prune(stage, most)) exact = false;
      prunedSize = layer.size;
    }
    prunedSize = Math.min(prunedSize, layer.size);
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

/** Making a state takes about as long as this many comparisons. */
const STEPS_PER_STATE = 32;
/**
 * States are compared with only this many of the cheapest, because those beat
 * nearly every state that can be beaten.
 */
const MOST_RIVALS = 512;

/**
 * The states that have the same groups. A stage changes those groups in the
 * same way for all of them.
 */
export interface Family {
  readonly groups: Groups;
  readonly states: State[];
  readonly sameHash: Family | undefined;
}

/** The states that are worth keeping after one stage. */
class Layer {
  readonly families: Family[] = [];
  readonly #byHash = new Map<number, Family>();
  /** How many states it holds. */
  size = 0;
  /** How many steps of work it has taken. */
  steps = 0;

  familyOf(groups: Groups): Family {
    const hash = hashOf(groups), sameHash = this.#byHash.get(hash);
    for (let known = sameHash; known; known = known.sameHash) {
      if (areEqual(known.groups, groups)) return known;
    }
    const family = { groups, states: [], sameHash };
    this.#byHash.set(hash, family);
    this.families.push(family);
    return family;
  }

  /**
   * Adds a state to a family, unless one there is at least as good. Removes any
   * that the new state beats.
   */
  add({ states }: Family, state: State): void {
    this.steps += STEPS_PER_STATE + states.length;
    for (let index = states.length - 1; index >= 0; index--) {
      if (marginOver(states[index], state) >= 0) return;
      if (marginOver(state, states[index]) < 0) continue;
      states[index] = states[states.length - 1];
      states.pop();
      this.size--;
    }
    states.push(state);
    this.size++;
  }

  /**
   * Drops the states that are beaten by a state of another family. Then it
   * keeps only the `most` cheapest, and returns false if that dropped any.
   */
  prune(stage: Stage, most: number): boolean {
    const all: [State, Family][] = [];
    for (const family of this.families) {
      for (const state of family.states.splice(0)) all.push([state, family]);
    }
    const rivals: State[] = [];
    this.size = 0;
    for (const [state, family] of all.sort(([a], [b]) => a.cost - b.cost)) {
      if (this.#isBeaten(state, rivals, stage)) continue;
      if (this.size === most) return false;
      if (rivals.length < MOST_RIVALS) rivals.push(state);
      family.states.push(state);
      this.size++;
    }
    return true;
  }

  #isBeaten(state: State, rivals: readonly State[], stage: Stage): boolean {
    let tried = 0;
    while (tried < rivals.length && !beats(rivals[tried], state, stage)) {
      tried++;
    }
    this.steps += tried;
    return tried < rivals.length;
  }
}

function hashOf(groups: Groups): number {
  let hash = 0;
  for (const group of groups) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ group, 0x2c1b3c6d);
  }
  return hash >> 2;
}

function areEqual(one: Groups, other: Groups): boolean {
  return one.length === other.length &&
    one.every((group, index) => group === other[index]);
}
