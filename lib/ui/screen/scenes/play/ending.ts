import { cellName } from "../../../../board/grid.ts";
import { makeCode } from "../../../../session/board_code.ts";
import { recordOf, type Session } from "../../../../session/session.ts";
import { lossRemarks } from "../../../coach/verdicts.ts";
import { placeVoice } from "../../../coach/voice.ts";
import { performanceText, seconds } from "../../../wording.ts";
import type { PlayScene } from "./state.ts";

// What is said at the end of a game.

export function headlineOf({ session, ending }: PlayScene): string {
  if (session.game.status === "lost") {
    return `You hit a mine after ${seconds(session.elapsed)}. Game over.`;
  }
  if (session.isAssisted) return "You win, with help!";
  return ending?.isBest ? "You win! New best time!" : "You win!";
}

/** This looks at the whole board, so it is worked out once and not for each frame. */
export function detailOf(session: Session): string {
  const { game: { field, status }, known, isAssisted } = session;
  const record = recordOf(session);
  if (status === "lost") {
    // By place, since the mines are all on show now, and this stays in the terminal.
    return lossRemarks(record, placeVoice((cell) => cellName(field, cell)))[0]
      .text;
  }
  const caveat = "\nA board that you may know sets no best time.";
  return performanceText(record) + (known && !isAssisted ? caveat : "");
}

/** How to give a random board to somebody else, in one line of at most `width`. */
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

/** What stays in the terminal of a game that has ended. */
export function farewellLines(scene: PlayScene, command: string): string[] {
  const { session, ending } = scene, { deal } = session;
  if (!ending) return [];
  return [
    headlineOf(scene),
    ...(ending.detail ?? detailOf(session)).split("\n"),
    ...deal ? [`This was seed ${deal.seed}.`, shareText(session, command)] : [],
  ];
}
