import type { Cell } from "../../board/mod.ts";
import type { CellBits, Stage } from "./stages.ts";

/**
 * A linked list of the chords that a state has played, latest first. States
 * share the earlier part of their lists, so nothing is copied.
 */
interface PlayedChord {
  readonly cell: Cell;
  readonly before: PlayedChord | undefined;
}

/**
 * One way to decide the chords so far. It keeps only what matters to later
 * chords. Its bits are the things that can still save a click: mines that are
 * flagged, and lone numbers that are still hidden.
 */
export interface State extends CellBits {
  /** Its clicks minus the 3BV, if nothing more is chorded. */
  readonly cost: number;
  readonly groups: Groups;
  readonly played: PlayedChord | undefined;
}

/**
 * How many clicks `rival` stays ahead, even if every bit that only `state` has
 * saves a click.
 */
export function marginOver(rival: State, state: State): number {
  return state.cost - rival.cost - countBits(state.low & ~rival.low) -
    countBits(state.high & ~rival.high);
}

/**
 * Whether `rival` is sure to end at least as well as `state`, whatever is
 * chorded after this stage. The test is cautious, so false does not mean that
 * `state` is better.
 */
export function beats(rival: State, state: State, stage: Stage): boolean {
  const margin = marginOver(rival, state);
  return margin >= 0 && groupsGainAtMost(margin, rival, state, stage);
}

function groupsGainAtMost(
  margin: number,
  rival: State,
  state: State,
  stage: Stage,
): boolean {
  const counted = ~repaidPorts(rival, state, stage);
  let matched = 0;
  for (const whole of state.groups) {
    const group = whole & counted;
    let gain = mostApart(group, stage), match = 0;
    for (let index = 0; index < rival.groups.length && gain > 0; index++) {
      const other = rival.groups[index];
      if (!(other & (group | stage.openings))) continue;
      const beyond = group & ~other & ~bordersOf(other, stage);
      // If two groups of `state` match the same group of `rival`, joining them
      // can save `state` one more click.
      const gainBeyond = mostApart(beyond, stage) + (matched >>> index & 1);
      if (gainBeyond >= gain) continue;
      gain = gainBeyond;
      match = 1 << index;
    }
    matched |= match;
    margin -= gain;
    if (margin < 0) return false;
  }
  return true;
}

/**
 * The ports that only `state` reaches, but that give it no advantage. The chord
 * that joins a group at such a port also saves `rival` a flag or a reveal.
 */
function repaidPorts(rival: State, state: State, stage: Stage): number {
  let reached = 0, shared = 0, repaid = 0;
  for (const group of state.groups) {
    shared |= reached & group;
    reached |= group;
  }
  let ports = reached & ~shared & ~stage.openings;
  for (const group of rival.groups) ports &= ~group & ~bordersOf(group, stage);
  let low = rival.low & ~state.low, high = rival.high & ~state.high;
  for (; ports !== 0; ports ^= 1 << topBit(ports)) {
    const port = topBit(ports), touched = stage.touched[port];
    if (low & touched.low) low ^= 1 << topBit(low & touched.low);
    else if (high & touched.high) high ^= 1 << topBit(high & touched.high);
    else continue;
    repaid |= 1 << port;
  }
  return repaid;
}

/** An upper bound on how many separate groups these ports can end up in. */
function mostApart(ports: number, { joined }: Stage): number {
  let cliques = 0;
  for (; ports !== 0; cliques++) {
    for (let clique = ports; clique !== 0;) {
      const port = topBit(clique);
      ports ^= 1 << port;
      clique &= joined[port];
    }
  }
  return cliques;
}

/**
 * The groups of chords that can still grow, in increasing order. Each is a mask
 * of the ports that it reaches. Every opening at the cut is in a group, even if
 * it has no chord.
 */
export type Groups = readonly number[];

/** The groups after a stage whose chord is left out. */
export function groupsWithout(groups: Groups, stage: Stage): Groups {
  const next: number[] = [];
  for (const group of groups) insert(next, group & ~stage.pastPorts);
  for (const group of stage.newOpenings) insert(next, group & ~stage.pastPorts);
  return next;
}

/**
 * The groups after a stage whose chord is played. It joins all the groups that
 * it meets.
 */
export function groupsWith(groups: Groups, stage: Stage): Groups {
  const next: number[] = [];
  let merged = stage.exits;
  for (const group of groups) {
    if (group & stage.entries) merged |= group;
    else next.push(group);
  }
  // Ports that the group reaches through its openings anyway are left out, so
  // that equal groups have equal masks.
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
function bordersOf(group: number, { openings, joined }: Stage): number {
  let borders = 0;
  for (let rest = group & openings; rest !== 0; rest ^= 1 << topBit(rest)) {
    borders |= joined[topBit(rest)];
  }
  return borders;
}

export function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of the highest bit that is set. */
function topBit(bits: number): number {
  return 31 - Math.clz32(bits);
}
