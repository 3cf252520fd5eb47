// @ts-nocheck: tests carry no annotations
// deno task bench [SECTION...] [--peer "COMMAND"]
//
// A peer is run as `COMMAND analyze --json --effort fast`, and for whole games
// as `COMMAND simulate --json --level expert --games N --seed 1`.

import { clicks } from "./clicks.ts";
import { coach } from "./coach.ts";
import { files } from "./files.ts";
import { firstMove, smallBoards } from "./first_move.ts";
import { generator } from "./generator.ts";
import { insights } from "./insights.ts";
import { guesses } from "./guesses.ts";
import { huge } from "./huge.ts";
import { coverage, luck } from "./luck.ts";
import { marker } from "./marker.ts";
import { prompt } from "./prompt.ts";
import { proofs } from "./proofs.ts";
import { reader } from "./reader.ts";
import { referee } from "./referee.ts";
import { screen, stats } from "./screen.ts";
import { games, limits, probabilities, scaling } from "./solver.ts";

const SECTIONS = {
  prompt,
  probabilities,
  games,
  first: firstMove,
  small: smallBoards,
  scaling,
  limits,
  screen,
  huge,
  stats,
  insights,
  generator,
  files,
  reader: () => reader(),
  clicks,
  coach,
  proofs,
  guesses,
  marker,
  referee,
  luck,
  coverage,
};

const args = [...Deno.args];
const peerAt = args.indexOf("--peer");
const peer = peerAt < 0 ? undefined : args.splice(peerAt, 2)[1]?.split(" ");
const unknown = args.find((name) => !(name in SECTIONS));
if (unknown) {
  console.error(
    `No section ${unknown}. There are: ${Object.keys(SECTIONS).join(", ")}.`,
  );
  Deno.exit(2);
}
for (const name of args.length > 0 ? args : Object.keys(SECTIONS)) {
  console.log(name);
  await SECTIONS[name](peer);
}
