import { cellName } from "../../../../board/mod.ts";
import { type Remark, textWithPlaces } from "../../../../coach/mod.ts";
import { makeCode, recordOf, type Session } from "../../../../session/mod.ts";
import { lossRemarks } from "../../../coach/mod.ts";
import { performanceText } from "../../../reports/mod.ts";
import { seconds } from "../../../wording.ts";
import { currentGame } from "../../current_game.ts";
import { isHuge } from "../../job.ts";
import type { AppState } from "../../scene.ts";
import type { PlayScene } from "./state.ts";

// This file has the texts that are shown at the end of a game.

export function headlineOf({ session, ending }: PlayScene): string {
  if (session.game.status === "lost") {
    return `You hit a mine after ${seconds(session.elapsed)}. Game over.`;
  }
  if (session.isAssisted) return "You win, with help!";
  return ending?.best ? `You win! New best ${ending.best}!` : "You win!";
}

/** This looks at the whole board, so it is worked out once and not for each frame. */
export function detailOf(session: Session, hasRoomForProof: boolean): Remark {
  const { game, mode } = session;
  if (game.status === "won") return { text: winText(session), marks: [] };
  const { verdict, remarks } = lossRemarks(recordOf(session), mode);
  const [lead, ...reasons] = remarks;
  if (verdict !== "blunder" || !hasRoomForProof) return lead;
  if (reasons.length !== 1) {
    return { ...lead, text: `${lead.text} Press t to see why, step by step.` };
  }
  const [{ text, marks }] = reasons;
  return { text: `${lead.text} ${text}`, marks: [...marks, ...lead.marks] };
}

function winText(session: Session): string {
  const caveat = session.known && !session.isAssisted
    ? "\nYou may know this board, so it cannot set a best time."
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
  const { session } = scene, { deal, game } = session;
  const { command } = app.host;
  return [
    headlineOf(scene),
    // On a huge board, the coach would delay the exit by seconds.
    ...isHuge(game.field) ? [] : plainDetailOf(session).split("\n"),
    ...deal ? [`This was seed ${deal.seed}.`, shareText(session, command)] : [],
  ];
}

/** Cells are named by their place, because the marked board is gone by then. */
function plainDetailOf(session: Session): string {
  const { game, mode } = session;
  return game.status === "won" ? winText(session) : textWithPlaces(
    lossRemarks(recordOf(session), mode).remarks[0],
    (cell) => cellName(game.field, cell),
  );
}
