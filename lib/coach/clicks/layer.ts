import type { Groups } from "./groups.ts";
import type { Stage } from "./stages.ts";
import { beats, marginOver, type State } from "./states.ts";

/** Making a state takes about as long as this many comparisons. */
const STEPS_PER_STATE = 32;
/** The cheapest states beat nearly all that can be beaten. */
const MOST_RIVALS = 512;

/** The states that have the same groups, which a stage changes alike. */
export interface Family {
  readonly groups: Groups;
  readonly states: State[];
  readonly sameHash: Family | undefined;
}

/** The states that are worth keeping after one stage. */
export class Layer {
  readonly families: Family[] = [];
  readonly #byHash = new Map<number, Family>();
  /** How many states it holds. */
  size = 0;
  /** The work that it has taken. */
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

  /** Keeps those of a family and a new state that no other of them beats. */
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
   * Drops the states that those of other families beat, then all but the `most`
   * cheapest. Returns whether that second step lost none.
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
