// @ts-nocheck: tests carry no annotations
import { assert } from "@std/assert";
import { usefulChords } from "../../lib/coach/clicks/chords.ts";
import { stagesOf } from "../../lib/coach/clicks/stages.ts";
import { beats } from "../../lib/coach/clicks/states.ts";
import { advance } from "../../lib/coach/clicks/sweep.ts";
import { unitsOf } from "../../lib/coach/clicks/units.ts";
import { placeMines } from "../../lib/generate/place.ts";
import { forSeeds } from "../support/boards.ts";

/** A state without and with a stage's chord, with nothing pruned. */
function both(state, stage) {
  const next = [];
  advance({ groups: state.groups, states: [state] }, stage, {
    familyOf: (groups) => ({ groups }),
    add: (_, added) => next.push(added),
  });
  return next;
}

function staysAhead(rival, state, [stage, ...rest]) {
  if (rival.cost > state.cost) return false;
  if (!stage) return true;
  const states = both(state, stage);
  return both(rival, stage).every((next, way) =>
    staysAhead(next, states[way], rest)
  );
}

// A bound that is too bold seldom changes a board's count, so it is tried here
// directly, at the narrowest lead that it accepts.
Deno.test("a state that beats another stays ahead, whatever is chorded", () => {
  forSeeds(120, (draw) => {
    const field = placeMines({ rows: 7, cols: 5, mines: 4 + draw(5) }, draw);
    const stages = stagesOf(usefulChords(unitsOf(field)));
    let state = { cost: 0, low: 0, high: 0, groups: [] }, rival = state;
    stages.forEach((stage, index) => {
      if (draw(2) === 0) rival = state;
      state = both(state, stage)[draw(3) ? 0 : 1];
      rival = both(rival, stage)[draw(3) ? 0 : 1];
      const later = stages.slice(index + 1, index + 8);
      for (const [one, other] of [[rival, state], [state, rival]]) {
        const ahead = { ...one, cost: other.cost };
        while (!beats(ahead, other, stage)) ahead.cost--;
        assert(staysAhead(ahead, other, later));
      }
    });
  });
});

Deno.test("a group may save two clicks at two ports, or one if they touch", () => {
  const none = { low: 0, high: 0 };
  const isBeaten = (lead, joined) =>
    beats(
      { ...none, cost: 0, groups: [] },
      { ...none, cost: lead, groups: [0b11] },
      { joined, openings: 0, touched: [none, none] },
    );
  assert(!isBeaten(1, [0, 0]) && isBeaten(2, [0, 0]));
  assert(!isBeaten(0, [0b10, 0b01]) && isBeaten(1, [0b10, 0b01]));
});
