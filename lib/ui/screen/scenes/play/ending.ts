import { cellName } from "../../../../board/grid.ts";
import { makeCode } from "../../../../session/board_code.ts";
import { recordOf, type Session } from "../../../../session/session.ts";
import { lossText } from "../../../coaching.ts";
import { performanceText, seconds } from "../../../wording.ts";
import type { PlayScene } from "./state.ts";

/** What is said at the end of a game. A part that does not apply is empty. */
export interface EndingTexts {
  readonly headline: string;
  readonly detail: string;
  readonly share: string;
}

export function endingTexts(
  { session, ending }: PlayScene,
  command: string,
): EndingTexts {
  const code = makeCode(session);
  const share = code ? `Same board: ${command} screen --code ${code}` : "";
  if (session.game.status === "lost") {
    const headline = `You hit a mine after ${
      seconds(session.elapsed)
    }. Game over.`;
    return { headline, detail: ending?.verdict ?? "", share };
  }
  const headline = session.isAssisted
    ? "You win, with help!"
    : `You win!${ending?.isBest ? " New best time!" : ""}`;
  const caveat = session.known && !session.isAssisted
    ? "\nA board that you may know sets no best time."
    : "";
  return {
    headline,
    detail: performanceText(recordOf(session)) + caveat,
    share,
  };
}

export function verdictOn(session: Session): string {
  return lossText(
    recordOf(session),
    (cell) => cellName(session.game.field, cell),
  );
}

/** What stays in the terminal of a game that has ended. */
export function farewellLines(scene: PlayScene, command: string): string[] {
  if (!scene.ending) return [];
  const { headline, detail, share } = endingTexts(scene, command);
  const { deal, game: { field } } = scene.session;
  const origin = deal && field.start !== undefined
    ? `This was seed ${deal.seed}, started at ${cellName(field, field.start)}.`
    : "";
  return [headline, ...detail.split("\n"), origin, share].filter(Boolean);
}
