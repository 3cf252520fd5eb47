import { coordinatesOf, type Size } from "../../board/mod.ts";
import type { Chord } from "./chords.ts";

// This file chooses the order in which the sweep decides the chords. Any order
// gives the same number of clicks, but a good order is many times faster. A cut
// is the point in the order between the decided chords and the rest.

/**
 * Roughly how much each tie that crosses a cut multiplies the number of states.
 */
const WEIGHTS = { cell: 1.12, link: 1.13, opening: 1.2 } as const;
/**
 * The slopes of the cut to start from: straight across the longer side, or
 * leaning either way.
 */
const SLANTS = [0, 0.7, -0.7];
const PASSES = 2;
/** How many places a chord may move at once. */
const REACH = 30;

/** The chords in an order that keeps few ties across each cut. */
export function sweepOrder(size: Size, chords: readonly Chord[]): Chord[] {
  const allTies = tiesOf(chords), islands = islandsOf(allTies);
  // Ties with very many members are ignored, because moving one chord cannot
  // take such a tie off a cut.
  const ties = allTies.map((own) =>
    own.filter(({ members }) => members.length > 1 && members.length <= REACH)
  );
  const orders = SLANTS.map((slant) => {
    const along = chords.map(({ cell }) => {
      const [row, col] = coordinatesOf(size, cell);
      return size.cols >= size.rows ? col + slant * row : row + slant * col;
    });
    const order = new Order(ties, islandByIsland(islands, along));
    for (let pass = 0; pass < PASSES; pass++) order.improve(pass % 2 === 0);
    return order;
  });
  const best = orders.reduce((a, b) => b.work() < a.work() ? b : a);
  return best.chords.map((index) => chords[index]);
}

function islandByIsland(islands: Int32Array, along: number[]): number[] {
  const order = [...along.keys()].sort((a, b) => along[a] - along[b]);
  const rank = new Int32Array(order.length);
  order.forEach((chord, place) => rank[islands[chord]] ||= place + 1);
  return order.sort((a, b) => rank[islands[a]] - rank[islands[b]]);
}

/** An order of chords, with an estimate of the states at each of its cuts. */
class Order {
  readonly chords: number[];
  readonly #ties: readonly (readonly Tie[])[];
  readonly #placeOf: Int32Array;
  /**
   * The estimated states at each cut, indexed by the number of chords before
   * it.
   */
  readonly #states: Float64Array;
  /**
   * For each cut between the other chords, how much the moving chord multiplies
   * its states.
   */
  readonly #factors: Float64Array;

  constructor(ties: readonly (readonly Tie[])[], chords: number[]) {
    this.chords = chords;
    this.#ties = ties;
    this.#placeOf = new Int32Array(chords.length);
    this.#states = new Float64Array(chords.length + 1).fill(1);
    this.#factors = new Float64Array(chords.length);
    chords.forEach((chord, place) => this.#placeOf[chord] = place);
    chords.forEach((chord, place) => {
      this.#findFactors(chord, place, place);
      this.#states[place + 1] = this.#states[place] * this.#factors[place];
    });
  }

  work(): number {
    return this.#states.reduce((sum, states) => sum + states);
  }

  /** Moves each chord in turn to the best place near it. */
  improve(isBackwards: boolean): void {
    const turns = [...this.chords];
    for (const chord of isBackwards ? turns.reverse() : turns) {
      this.#move(chord, this.#bestPlace(chord));
    }
  }

  #findFactors(chord: number, from: number, to: number): void {
    const factors = this.#factors.fill(1, from, to + 1);
    const place = this.#placeOf[chord];
    for (const { kind, members } of this.#ties[chord]) {
      let first = this.chords.length, last = 0;
      for (const member of members) {
        if (member === chord) continue;
        const at = this.#placeOf[member], cut = at > place ? at : at + 1;
        first = Math.min(first, cut);
        last = Math.max(last, cut);
      }
      // Placed before the other members, the chord makes the tie cross the cut.
      // Placed after them all, it ends the crossing.
      const weight = WEIGHTS[kind];
      factors[from] *= weight;
      if (first <= to) factors[Math.max(from, first)] /= weight;
      if (last <= to) factors[Math.max(from, last)] /= weight;
    }
    for (let cut = from; cut < to; cut++) factors[cut + 1] *= factors[cut];
  }

  #bestPlace(chord: number): number {
    const place = this.#placeOf[chord];
    const from = Math.max(place - REACH, 0);
    const to = Math.min(place + REACH, this.chords.length - 1);
    this.#findFactors(chord, from, to);
    let best = from, least = 0, work = 0;
    for (let cut = from + 1; cut <= to; cut++) {
      work += this.#statesWithout(place, cut) -
        this.#statesWithout(place, cut - 1) * this.#factors[cut - 1];
      if (work >= least) continue;
      least = work;
      best = cut;
    }
    return best;
  }

  /**
   * The states at a cut between the other chords, while the chord at `place` is
   * undecided.
   */
  #statesWithout(place: number, cut: number): number {
    return cut <= place
      ? this.#states[cut]
      : this.#states[cut + 1] / this.#factors[cut];
  }

  #move(chord: number, to: number): void {
    const { chords } = this, states = this.#states, factors = this.#factors;
    let place = this.#placeOf[chord];
    for (; place < to; place++) {
      states[place + 1] = states[place + 2] / factors[place + 1];
      this.#put(chords[place + 1], place);
    }
    for (; place > to; place--) {
      states[place] = states[place - 1] * factors[place - 1];
      this.#put(chords[place - 1], place);
    }
    this.#put(chord, to);
  }

  #put(chord: number, place: number): void {
    this.chords[place] = chord;
    this.#placeOf[chord] = place;
  }
}

/** The indices of some chords whose decisions affect each other. */
interface Tie {
  readonly kind: "cell" | "opening" | "link";
  readonly members: number[];
}

/** The ties of each chord: its mines, lone numbers, openings and links. */
function tiesOf(chords: readonly Chord[]): Tie[][] {
  const indexOf = new Map(chords.map((chord, index) => [chord, index]));
  const shared = {
    cell: new Map<number, Tie>(),
    opening: new Map<number, Tie>(),
  };
  const ties: Tie[][] = chords.map(() => []);
  chords.forEach(({ mines, lone, openings, links }, index) => {
    const share = (kind: keyof typeof shared, item: number): void => {
      const tie = shared[kind].get(item) ?? { kind, members: [] };
      shared[kind].set(item, tie);
      tie.members.push(index);
      ties[index].push(tie);
    };
    for (const cell of [...mines, ...lone]) share("cell", cell);
    for (const opening of openings) share("opening", opening);
    for (const link of links) {
      const other = indexOf.get(link)!;
      if (other < index) continue;
      const tie: Tie = { kind: "link", members: [index, other] };
      ties[index].push(tie);
      ties[other].push(tie);
    }
  });
  return ties;
}

/**
 * For each chord, its island. An island is a set of chords that are connected
 * by ties other than openings.
 */
function islandsOf(ties: readonly (readonly Tie[])[]): Int32Array {
  const islands = new Int32Array(ties.length).fill(-1);
  for (let first = 0; first < ties.length; first++) {
    if (islands[first] >= 0) continue;
    islands[first] = first;
    for (const spreading = [first]; spreading.length > 0;) {
      for (const { kind, members } of ties[spreading.pop()!]) {
        if (kind === "opening") continue;
        for (const member of members) {
          if (islands[member] < 0) spreading.push(member);
          islands[member] = first;
        }
      }
    }
  }
  return islands;
}
