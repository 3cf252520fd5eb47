import { cellName } from "../../board/grid.ts";
import { levelLabel } from "../../board/levels.ts";
import { HEAT_LEGEND, heatMap } from "../heat.ts";
import { percent } from "../wording.ts";
import { drawPage, drawText, drawTooSmall } from "./draw.ts";
import type { Frame } from "./frame.ts";
import { isTooSmall, type Layout, layOut } from "./layout.ts";
import type { ScreenState } from "./state.ts";
import { ENDED_KEYS, helpPages, levelLines, PLAYING_KEYS } from "./texts.ts";

export function render(state: ScreenState): Frame {
  const { window, session: { game }, overlay } = state;
  if (isTooSmall(window)) return drawTooSmall(window);
  switch (state.mode) {
    case "paused":
      return drawText(window, [
        statusLine(state),
        "",
        "Paused.",
        "Any key goes on.",
      ]);
    case "help":
      return drawText(
        window,
        helpPages(state).slice(0, state.helpPage + 1).at(-1)!,
      );
    case "levels":
      return drawText(window, levelLines(state));
    case "board":
      return drawPage(window, layoutOf(state), statusLine(state), {
        game,
        cursor: state.cursor,
        marks: state.hint[0]?.marks ?? [],
        heat: overlay && heatMap(overlay),
      }, state.settings);
  }
}

export function layoutOf(state: ScreenState): Layout {
  const { game } = state.session;
  return layOut({
    window: state.window,
    board: game.field,
    focus: state.cursor,
    scroll: state.scroll,
    message: messageOf(state),
    keys: game.status === "playing" ? PLAYING_KEYS : ENDED_KEYS,
  });
}

function statusLine({ session, cursor, window }: ScreenState): string {
  const { field, flags, status } = session.game;
  const fields = [
    `Mines left ${status === "won" ? 0 : field.mines - flags}`,
    `Time ${Math.floor(session.elapsed / 1000)}`,
    // Padded, so that a cursor move does not shift the rest of the line.
    `At ${
      cellName(field, cursor).padEnd(
        cellName(field, field.mined.length - 1).length,
      )
    }`,
    levelLabel(field) + (session.mode === "no-guess" ? " no-guess" : ""),
  ];
  while (fields.length > 2 && fields.join("  ").length > window.cols) {
    fields.pop();
  }
  return fields.join("  ");
}

function messageOf(state: ScreenState): string {
  const { notice, ending, hint, overlay, cursor } = state;
  if (notice || ending) return [notice, ending].filter(Boolean).join("\n");
  if (hint.length > 0) {
    return hint[0].text + (hint.length > 1 ? " (t: more)" : "");
  }
  if (state.isWatching) {
    return "The automatic player is playing. Any key stops it.";
  }
  if (!overlay) return "";
  const risk = overlay.probability[cursor];
  const here = Number.isNaN(risk) ? "-" : percent(risk);
  return `Risk here${
    overlay.exact ? "" : " (estimated)"
  }: ${here}\n${HEAT_LEGEND}`;
}
