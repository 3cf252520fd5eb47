import type { Cell } from "../../board/mod.ts";
import { countBits, topBit } from "./bits.ts";
import { bordersOf, type Groups } from "./groups.ts";
import type { CellBits, Stage } from "./stages.ts";

/** The chords of a state, latest first. States share their common past. */
export interface Played {
  readonly cell: Cell;
  readonly before: Played | undefined;
}

/**
 * One way to decide the chords so far, as later chords see it. Its bits are
 * what may yet save a click: flagged mines, and lone numbers still hidden.
 */
export interface State extends CellBits {
  /** Its clicks less the 3BV, if nothing more is chorded. */
  readonly cost: number;
  readonly groups: Groups;
  readonly played: Played | undefined;
}

/** How far `rival` stays ahead if all that `state` alone holds saves a click. */
export function marginOver(rival: State, state: State): number {
  return state.cost - rival.cost - countBits(state.low & ~rival.low) -
    countBits(state.high & ~rival.high);
}

/**
 * Whether `rival` ends no worse than `state`, whatever is chorded after a
 * stage. A false answer proves nothing.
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
      // Two groups can be joined once more than one that stands for both.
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
 * Ports that give `state` no lead although only it reaches them: the chord that
 * joins a group there also saves `rival` a flag or a reveal of its own.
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

/** A bound on how many separate groups these ports can end up in. */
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
