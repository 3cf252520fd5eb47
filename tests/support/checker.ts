// @ts-nocheck: tests carry no annotations
// A plain no-guess checker. It imports nothing, so that a fault in the solver
// or the generator cannot hide by being in both.

/** The least logic that clears a board from its start, or "guess". */
export function logicNeeded({ rows, cols, mines, mined, start }) {
  const cells = [...mined.keys()];
  const around = cells.map((cell) =>
    [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].map((
        right,
      ) => [Math.floor(cell / cols) + down, cell % cols + right])
    )
      .filter(([row, col]) => row >= 0 && row < rows && col >= 0 && col < cols)
      .map(([row, col]) => row * cols + col).filter((other) => other !== cell)
  );
  /** By cell: undefined, 0 for opened, or 1 for a proved mine. */
  const known = [];
  let numbers = [], safeLeft = cells.length - mines, minesLeft = mines;
  const learn = (cell, value) => {
    if (mined[cell] !== value) {
      throw new Error(`the checker is wrong at ${cell}`);
    }
    if (known[cell] !== undefined) return;
    known[cell] = value;
    minesLeft -= value;
    if (value === 1) return;
    safeLeft--;
    numbers.push(cell);
  };
  const isUnknown = (cell) => known[cell] === undefined;

  let hardest = 0;
  for (learn(start, 0); safeLeft > 0;) {
    numbers = numbers.filter((cell) => around[cell].some(isUnknown));
    const rules = numbers.map((cell) => {
      const open = around[cell].filter(isUnknown);
      return { open, need: open.filter((other) => mined[other]).length };
    });
    const steps = [
      byOne,
      byTwo,
      () => byAll(rules, cells.filter(isUnknown), minesLeft, mined),
    ];
    const level = steps.findIndex((step) => {
      const facts = step(rules);
      for (const [cell, value] of facts) learn(cell, value);
      return facts.length > 0;
    });
    if (level < 0) return "guess";
    hardest = Math.max(hardest, level);
  }
  return ["easy", "medium", "hard"][hardest];
}

function byOne(rules) {
  return rules.filter(({ open, need }) => need === 0 || need === open.length)
    .flatMap(({ open, need }) => open.map((cell) => [cell, Math.sign(need)]));
}

function byTwo(rules) {
  const facts = [];
  for (const a of rules) {
    for (const b of rules) {
      if (!a.open.some((cell) => b.open.includes(cell))) continue;
      const onlyA = a.open.filter((cell) => !b.open.includes(cell));
      if (a.need - b.need !== onlyA.length) continue;
      const onlyB = b.open.filter((cell) => !a.open.includes(cell));
      facts.push(
        ...onlyA.map((cell) => [cell, 1]),
        ...onlyB.map((cell) => [cell, 0]),
      );
    }
  }
  return facts;
}

/** A cell is certain if no layout gives it the other value than its true one. */
function byAll(rules, unknown, mines, truth) {
  const find = (cell, total) =>
    layoutExists(rules, unknown, total, cell, 1 - truth[cell]);
  const touched = unknown.filter((cell) =>
    rules.some(({ open }) => open.includes(cell))
  );
  const byNumbers = touched.filter((cell) => !find(cell));
  const certain = byNumbers.length > 0
    ? byNumbers
    : unknown.filter((cell) => !find(cell, mines));
  return certain.map((cell) => [cell, truth[cell]]);
}

function layoutExists(rules, unknown, total, first, firstValue) {
  const rulesOf = new Map();
  for (const { open, need } of rules) {
    const rule = { open, need, room: open.length };
    for (const cell of open) {
      rulesOf.set(cell, [...rulesOf.get(cell) ?? [], rule]);
    }
  }
  // Neighbours go together, so that a contradiction shows early.
  const linked = new Set();
  for (
    const seed of total === undefined ? [first] : [first, ...rulesOf.keys()]
  ) {
    linked.add(seed);
    for (const cell of linked) {
      for (const rule of rulesOf.get(cell) ?? []) {
        rule.open.forEach((c) => linked.add(c));
      }
    }
  }
  const order = [...linked], spare = unknown.length - order.length;
  const failed = new Set();
  const extend = (index, used) => {
    if (used > total) return false;
    if (index === order.length) {
      return total === undefined || total - used <= spare;
    }
    const key = `${index} ${used} ${
      order.slice(index).map((cell) => rulesOf.get(cell)?.map((r) => r.need))
    }`;
    if (failed.has(key)) return false;
    const touching = rulesOf.get(order[index]) ?? [];
    for (const value of index === 0 ? [firstValue] : [0, 1]) {
      for (const rule of touching) rule.need -= value, rule.room--;
      const fits = touching.every(({ need, room }) =>
        need >= 0 && need <= room
      ) &&
        extend(index + 1, used + value);
      for (const rule of touching) rule.need += value, rule.room++;
      if (fits) return true;
    }
    failed.add(key);
    return false;
  };
  return extend(0, 0);
}
