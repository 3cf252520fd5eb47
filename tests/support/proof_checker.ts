// @ts-nocheck: tests carry no annotations
// Checks the JSON of `analyze --explain`. It imports nothing from lib/, and knows
// no pattern: it tries every way to place mines around a step's numbers.

function demand(condition, message) {
  if (!condition) throw new Error(message);
}

/**
 * Throws unless every reason's proof is right. `board` is rows of text, and
 * `mines` may be undefined. It returns how many proofs were null.
 */
export function checkProofs({ board, mines }, reasons) {
  const symbolAt = ([row, col]) => board[row]?.[col];
  const isHidden = (cell) => /^[.F]$/.test(symbolAt(cell));
  const hidden = board.flatMap((line, row) =>
    [...line].map((_, col) => [row, col])
  ).filter(isHidden).map(String);
  const hiddenSet = new Set(hidden);

  /** The names of some cells, which must all differ and be undecided. */
  function undecided(cells, known) {
    const names = cells.map(String);
    demand(new Set(names).size === names.length, "a cell is listed twice");
    for (const name of names) {
      demand(hiddenSet.has(name), `${name} is not hidden`);
      demand(!known.has(name), `${name} is decided already`);
    }
    return names;
  }

  /** The undecided cells around some numbers, and each set of mines that fits. */
  function layoutsAround(numbers, known) {
    demand([1, 2].includes(numbers.length), "one or two numbers are allowed");
    let layouts = [[]];
    const seen = [];
    for (const [row, col] of numbers) {
      const symbol = symbolAt([row, col]);
      demand(/^[0-8 ]$/.test(symbol), `${[row, col]} is no number`);
      const around = [-1, 0, 1].flatMap((down) =>
        [-1, 0, 1].map((right) => `${[row + down, col + right]}`)
      ).filter((name) => hiddenSet.has(name));
      for (const name of around) {
        if (known.has(name) || seen.includes(name)) continue;
        seen.push(name);
        layouts = layouts.flatMap((layout) => [layout, [...layout, name]]);
      }
      layouts = layouts.filter((layout) =>
        around.filter((name) => known.get(name) || layout.includes(name))
          .length === Number(symbol)
      );
    }
    return { seen, layouts };
  }

  function checkNumbers(step, safe, mined, known) {
    const { seen, layouts } = layoutsAround(step.numbers, known);
    if (step.impossible) return demand(layouts.length === 0, "it is possible");
    demand(layouts.length > 0, "the numbers cannot be met");
    for (const name of [...safe, ...mined]) {
      const isForced = seen.includes(name) &&
        layouts.every((l) => l.includes(name) === mined.includes(name));
      demand(isForced, `${name} is not forced`);
    }
  }

  function checkGroups(step, safe, mined, known) {
    demand(mines !== undefined, "there is no mine total");
    const inside = undecided(step.groups.flatMap(({ cells }) => cells), known);
    let least = 0, most = 0;
    for (const group of step.groups) {
      const names = group.cells.map(String);
      const { seen, layouts } = layoutsAround(group.numbers, known);
      demand(layouts.length > 0, "a group's numbers cannot be met");
      demand(names.every((n) => seen.includes(n)), "a cell is out of reach");
      for (const layout of layouts) {
        const held = names.filter((name) => layout.includes(name)).length;
        demand(group.least <= held && held <= group.most, "a bound is wrong");
      }
      least += group.least;
      most += group.most;
    }
    const left = mines - [...known.values()].filter(Boolean).length;
    const outside = hidden.length - known.size - inside.length;
    if (step.impossible) {
      return demand(least > left || most + outside < left, "the total fits");
    }
    demand(safe.length === 0 || least === left, "mines are left over");
    demand(mined.length === 0 || most + outside === left, "there is more room");
    for (const name of [...safe, ...mined]) {
      demand(!inside.includes(name), `${name} is in a group`);
    }
  }

  function checkSteps(steps, known, isSupposed) {
    demand(steps.length > 0, "there are no steps");
    for (const [index, step] of steps.entries()) {
      const kinds = ["numbers", "groups", "suppose"].filter((k) => k in step);
      demand(kinds.length === 1, "a step must be of one kind");
      const isEnd = isSupposed && index === steps.length - 1;
      demand(
        isEnd ? step.impossible === true && !step.suppose : !step.impossible,
        "a supposition, and nothing else, ends in an impossible step",
      );
      if (step.suppose) {
        const [name] = undecided([step.suppose], known);
        demand(typeof step.mine === "boolean", "mine must be true or false");
        checkSteps(step.steps, new Map(known).set(name, step.mine), true);
        known.set(name, !step.mine);
        continue;
      }
      const found = undecided([...step.safe, ...step.mined], known);
      demand(isEnd === (found.length === 0), "a step must decide something");
      const safe = step.safe.map(String), mined = step.mined.map(String);
      (step.groups ? checkGroups : checkNumbers)(step, safe, mined, known);
      for (const name of safe) known.set(name, false);
      for (const name of mined) known.set(name, true);
    }
  }

  const known = new Map();
  for (const { safe, mined, proof } of reasons) {
    const claimed = undecided([...safe, ...mined], known), before = known.size;
    if (proof !== null) checkSteps(proof, known, false);
    for (const [index, name] of claimed.entries()) {
      const isMine = index >= safe.length;
      if (proof === null) known.set(name, isMine);
      demand(known.get(name) === isMine, `${name} is not proved`);
    }
    demand(known.size === before + claimed.length, "it proves other cells too");
  }
  return reasons.filter(({ proof }) => proof === null).length;
}

/** Counts the steps inside a supposition, but not the supposition itself. */
export function stepCount(steps) {
  return steps.reduce((n, s) => n + (s.suppose ? stepCount(s.steps) : 1), 0);
}
