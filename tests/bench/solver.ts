// @ts-nocheck: tests carry no annotations
import {
  analyze,
  analyzer,
  automaticPlayer,
  generateMinefield,
  LEVELS,
  makePosition,
  parsePosition,
  simulate,
} from "../../lib/mod.ts";
import { LineReader } from "../../lib/platform/lines.ts";
import { latticeView } from "../support/positions.ts";
import { SHARED, vectors } from "../support/shared.ts";
import {
  cpuTimed,
  exists,
  GAME,
  measured,
  median,
  ms,
  quantile,
  report,
  spawn,
  timed,
  times,
} from "./support.ts";

const FAST = ["--effort", "fast"];
const ROUNDS = 15, WARM_ROUNDS = 10;

/** The positions that the fast player meets, as the protocol writes them. */
function positionsOf(run, keeps) {
  const player = automaticPlayer({ effort: "fast", first: run.first }),
    positions = [];
  simulate(run, (view) => {
    const cells = player(view);
    if (keeps(view, cells)) positions.push(makePosition(view));
    return cells;
  });
  return positions;
}

function expertPositions() {
  if (exists(SHARED)) {
    return vectors("positions").filter(({ mines }) => mines === 99);
  }
  const run = { level: LEVELS.expert, seed: 1n, games: 5 };
  return positionsOf(run, (_, cells) => cells.length === 1);
}

/** Asks a solver about each position in turn, for some rounds. */
async function converse(command, positions, rounds) {
  const child = spawn([...command, "analyze", "--json", ...FAST]);
  const [input, output] = [child.stdin.getWriter(), child.stdout.getReader()];
  const lines = new LineReader(async () => (await output.read()).value ?? null);
  const results = positions.map(() => ({ trips: [], own: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const [i, { mines, board }] of positions.entries()) {
      const request = new TextEncoder().encode(
        `${JSON.stringify({ mines, board })}\n`,
      );
      const start = performance.now();
      await input.write(request);
      const line = await lines.readLine();
      results[i].trips.push(performance.now() - start);
      results[i].reply = JSON.parse(line);
      results[i].own.push(results[i].reply.ms);
    }
  }
  await Promise.all([input.close(), child.status]);
  return results;
}

/** The median and the worst of the positions, each timed by its own median. */
function spread(samples) {
  const each = samples.map((rounds) => median(rounds.slice(WARM_ROUNDS)));
  return [median(each), Math.max(...each)];
}

export async function probabilities(peer) {
  const positions = expertPositions(), views = positions.map(parsePosition);
  const show = (label, [middle, worst]) =>
    report(label, `median ${ms(middle)}`, `worst ${ms(worst)}`);
  const rounds = WARM_ROUNDS + ROUNDS, samples = views.map(() => []);
  const analyzeAgain = analyzer({ effort: "fast" }), kept = views.map(() => []);
  for (let round = 0; round < rounds; round++) {
    views.forEach((view, i) =>
      samples[i].push(timed(() => analyze(view, { effort: "fast" })))
    );
    views.forEach((view, i) => kept[i].push(timed(() => analyzeAgain(view))));
  }
  const ours = await converse(GAME, positions, rounds);
  const figures = {
    own: spread(samples),
    trips: spread(ours.map(({ trips }) => trips)),
  };
  show(`${views.length} Expert positions, in process`, figures.own);
  show("  by an analyzer that is kept", spread(kept));
  show("through the pipe", figures.trips);
  if (!peer) return;
  const theirs = await converse(peer, positions, rounds);
  // A peer may say in "ms" how long it took without the pipe and the JSON.
  for (
    const [kind, label] of [["own", "in process"], [
      "trips",
      "through the pipe",
    ]]
  ) {
    if (theirs[0][kind][0] === undefined) continue;
    const figure = spread(theirs.map((result) => result[kind]));
    show(`peer, ${label}`, figure);
    report(
      "  over ours",
      ...figure.map((time, i) => times(time / figures[kind][i])),
    );
  }
  const gaps = ours.flatMap(({ reply }, i) => {
    const others = theirs[i].reply.probability.flat();
    return reply.probability.flat().map((risk, cell) =>
      Math.abs(risk - others[cell])
    );
  });
  report(
    "largest difference in a probability",
    quantile(gaps, 1).toExponential(1),
  );
}

async function playExpert(command, games, ...flags) {
  const run = [
    "simulate",
    "--json",
    "--level",
    "expert",
    "--games",
    `${games}`,
    "--seed",
    "1",
  ];
  const { out, ...cost } = await measured([...command, ...run, ...flags]);
  return { ...JSON.parse(out), ...cost };
}

export async function games(peer) {
  const speeds = {};
  const show = (label, { games, rate, cpu }) => {
    speeds[label] = 1000 * games / cpu;
    report(
      `${label}, ${games} Expert games`,
      `${speeds[label].toFixed(1)} a CPU-second`,
      `${(100 * rate).toFixed(2)}% won`,
    );
  };
  show("fast", await playExpert(GAME, 100_000, "--workers", "1", ...FAST));
  show("best", await playExpert(GAME, 5000, "--workers", "1"));
  if (peer) {
    show("peer", await playExpert(peer, 1500));
    report(
      "fast and best over the peer",
      ...["fast", "best"].map((name) => times(speeds[name] / speeds.peer)),
    );
  }
  const analyzeFast = analyzer({ effort: "fast" });
  const player = automaticPlayer(), turns = [], guesses = [];
  simulate({ level: LEVELS.expert, seed: 1n, games: 3000 }, (view) => {
    let cells;
    turns.push(cpuTimed(() => cells = player(view)));
    if (cells.length === 1 && analyzeFast(view).safe.length === 0) {
      guesses.push(turns.at(-1));
    }
    return cells;
  });
  for (
    const [label, samples] of [["every turn", turns], [
      "guesses alone",
      guesses,
    ]]
  ) {
    report(
      `best, ${label}`,
      `99% under ${ms(quantile(samples, 0.99))}`,
      `worst ${ms(quantile(samples, 1))}`,
    );
  }
}

export async function scaling() {
  for (const [effort, games] of [["fast", 300_000], ["best", 15_000]]) {
    const on = (workers) =>
      playExpert(GAME, games, "--workers", workers, "--effort", effort);
    report(
      `two workers over one, ${effort}`,
      times((await on("1")).wall / (await on("2")).wall),
    );
  }
  for (const games of [10_000, 100_000]) {
    report(
      `memory, ${games} fast games`,
      (await playExpert(GAME, games, "--workers", "2", ...FAST)).memory,
    );
  }
}

async function analyseAll(label, positions) {
  const input = positions.map((position) => JSON.stringify(position)).join(
    "\n",
  );
  const { out, wall, memory } = await measured(
    [...GAME, "analyze", "--json"],
    input,
  );
  report(
    label,
    ms(wall),
    memory,
    `${out.split('"exact":false').length - 1} of ${positions.length} inexact`,
  );
}

export async function limits() {
  let positions = 0, inexact = 0;
  positionsOf({ level: LEVELS.expert, seed: 2n, games: 20_000 }, (view) => {
    positions++;
    if (!analyze(view, { effort: "fast" }).exact) inexact++;
  });
  report(
    "every turn of 20000 Expert games",
    `${inexact} of ${positions} inexact`,
  );

  const large = {
    level: { rows: 100, cols: 100, mines: 2000 },
    seed: 1n,
    games: 1,
    first: "opening",
  };
  let offset = 0;
  while (
    simulate(
      { ...large, offset },
      automaticPlayer({ effort: "fast", first: "opening" }),
    ).wins === 0
  ) offset++;
  await analyseAll(
    "every turn of a won 100x100/2000 game",
    positionsOf({ ...large, offset }, () => true),
  );

  for (const side of [20, 30, 100, 1000]) {
    const level = { rows: side, cols: side, mines: side * side * 0.3 };
    await analyseAll(`lattice of numbers, ${side}x${side}`, [
      makePosition(latticeView(generateMinefield(level, 1n)).view),
    ]);
  }
}
