import type { Chord } from "./chords.ts";

/** Chords whose decisions bear on each other, by their indices. */
export interface Tie {
  readonly kind: "cell" | "opening" | "link";
  readonly members: number[];
}

/** The ties of each chord: its mines, lone numbers, openings and links. */
export function tiesOf(chords: readonly Chord[]): Tie[][] {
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

/** By chord: its island, the chords tied to it by anything but an opening. */
export function islandsOf(ties: readonly (readonly Tie[])[]): Int32Array {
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
