import { cellName } from "../../../../board/mod.ts";
import type { Game } from "../../../../game/mod.ts";
import { makeCode, recordOf, type Session } from "../../../../session/mod.ts";
import {
  type CellDescriber,
  describeByPlace,
  lossRemarks,
  type Remark,
} from "../../../coach/mod.ts";
import { performanceText } from "../../../reports/mod.ts";
import { seconds } from "../../../wording.ts";
import { currentGame } from "../../current_game.ts";
import type { AppState } from "../../scene.ts";
import { currentLook } from "../../state.ts";
import { describerFor } from "../../widgets/coaching.ts";
import type { PlayScene } from "./state.ts";

// This file has the texts that are shown at the end of a game.

export function headlineOf({ session, ending }: PlayScene): string {
  if (session.game.status === "lost") {
    return `You hit a mine after ${seconds(session.elapsed)}. Game over.`;
  }
  if (session.isAssisted) return "You win, with help!";
  return ending?.best ? `You win! New best ${ending.best}!` : "You win!";
}

/** A smaller window has no room for a proof beside its board. */
const PROOF_ROWS = 20;

/** This looks at the whole board, so it is worked out once and not for each frame. */
export function detailOf(session: Session, app: AppState): Remark {
  const { game, mode } = session;
  if (game.status === "won") return { text: winText(session), marks: {} };
  const { verdict, remarks: [lead, reason, ...onward] } = lossRemarks(
    recordOf(session),
    lossDescriber(game, describerFor(currentLook(app))),
    mode,
  );
  if (verdict !== "blunder" || !reason || app.window.rows < PROOF_ROWS) {
    return { text: lead.text, marks: { ...lead.marks, played: [] } };
  }
  const more = onward.length > 0 ? " The review has the rest." : "";
  return { text: `${lead.text} ${reason.text}${more}`, marks: reason.marks };
}

/**
 * The mine that was hit and a wrong flag keep their own symbols, so the text
 * names them by those.
 */
function lossDescriber(
  { exploded }: Game,
  describe: CellDescriber,
): CellDescriber {
  return (role, cells, view) => {
    const others = cells.filter((cell) => cell !== exploded);
    const names = others.length === 0 ? [] : [
      role === "played"
        ? `the ${others.length === 1 ? "cell" : "cells"} marked X`
        : describe(role, others, view),
    ];
    if (others.length < cells.length) names.push("the cell marked @");
    return names.join(" and ");
  };
}

function winText(session: Session): string {
  const caveat = session.known && !session.isAssisted
    ? "\nA board that you may know sets no best time."
    : "";
  return performanceText(recordOf(session)) + caveat;
}

/** Says how to give a random board to somebody else, in one line of at most `width`. */
export function shareText(
  session: Session,
  command: string,
  width = Infinity,
): string {
  const code = makeCode(session), { field } = session.game;
  if (!code) return "";
  const line = `${command} screen --code ${code}`;
  return [
    `Same board (start ${cellName(field, field.start!)}): ${line}`,
    `Same board: ${line}`,
  ]
    .find(({ length }) => length <= width) ?? `Board code: ${code}`;
}

/**
 * Gives the lines that stay in the terminal if the app quits after a game has
 * ended.
 */
export function farewellLines(app: AppState): string[] {
  const scene = currentGame(app) as PlayScene | undefined;
  if (!scene?.ending) return [];
  const { session } = scene, { deal, game, mode } = session;
  const { command } = app.host;
  // Cells are named by their place, because the coloured board is gone by then.
  const describe = describeByPlace((cell) => cellName(game.field, cell));
  const detail = game.status === "won"
    ? winText(session)
    : lossRemarks(recordOf(session), describe, mode).remarks[0].text;
  return [
    headlineOf(scene),
    ...detail.split("\n"),
    ...deal ? [`This was seed ${deal.seed}.`, shareText(session, command)] : [],
  ];
}
