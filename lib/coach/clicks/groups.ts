import { topBit } from "./bits.ts";
import type { Stage } from "./stages.ts";

/**
 * The unfinished groups of chords, each as the ports that it reaches, in rising
 * order. Every opening at the cut is in one, with or without a chord.
 */
export type Groups = readonly number[];

/** The groups after a stage whose chord is left out. */
export function groupsWithout(groups: Groups, stage: Stage): Groups {
  const next: number[] = [];
  for (const group of groups) insert(next, group & ~stage.pastPorts);
  for (const group of stage.newOpenings) insert(next, group & ~stage.pastPorts);
  return next;
}

/** The groups after a stage whose chord is played, and joins all it meets. */
export function groupsWith(groups: Groups, stage: Stage): Groups {
  const next: number[] = [];
  let merged = stage.exits;
  for (const group of groups) {
    if (group & stage.entries) merged |= group;
    else next.push(group);
  }
  // Leaving out what its openings reach anyway makes equal groups look equal.
  insert(next, merged & ~stage.pastPorts & ~bordersOf(merged, stage));
  return next;
}

/** How many groups the chord of a stage meets. */
export function groupsMet(groups: Groups, stage: Stage): number {
  let met = stage.newOpenings.length;
  for (const group of groups) if (group & stage.entries) met++;
  return met;
}

function insert(groups: number[], group: number): void {
  if (group === 0) return;
  let at = groups.length;
  for (; at > 0 && groups[at - 1] > group; at--) groups[at] = groups[at - 1];
  groups[at] = group;
}

/** The chords that border the openings of a group. */
export function bordersOf(group: number, { openings, joined }: Stage): number {
  let borders = 0;
  for (let rest = group & openings; rest !== 0; rest ^= 1 << topBit(rest)) {
    borders |= joined[topBit(rest)];
  }
  return borders;
}
