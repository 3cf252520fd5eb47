import { cellName } from "../../../../board/mod.ts";
import { hasBegun, type Session } from "../../../../session/mod.ts";
import { searchText } from "../../../wording.ts";
import type { Frame } from "../../frame.ts";
import { pressed } from "../../pointer.ts";
import type { AppState } from "../../scene.ts";
import { currentLook } from "../../state.ts";
import { drawBoard } from "../../widgets/board.ts";
import {
  drawPageFoot,
  layOutPage,
  type PageLayout,
  type Paragraph,
} from "../../widgets/board_page.ts";
import { marksOf, remarkParagraph } from "../../widgets/coaching.ts";
import { drawHeader, LARGE_HEADER_ROWS } from "../../widgets/header.ts";
import { oddsText } from "../../widgets/odds.ts";
import type { Canvas } from "../../widgets/page.ts";
import { sessionTitle } from "../titles.ts";
import { headlineOf, shareText } from "./ending.ts";
import type { PlayScene } from "./state.ts";

/** How long a wave of colour runs over the board when a game ends. */
const WAVE_MS = 700;

export function viewPlay(
  scene: PlayScene,
  app: AppState,
  canvas: Canvas,
): void {
  const { frame } = canvas, { theme } = frame.look;
  const { session, cursor, odds, isPaused } = scene, { game } = session;
  const layout = layoutOf(scene, app), { field, status } = game;
  const isPressing = pressed(app.pointer)?.cell !== undefined;
  drawHeader(frame, layout, {
    title: sessionTitle(session),
    minesLeft: status === "won" ? 0 : field.mines - game.flags,
    mood: status !== "playing" ? status : isPressing ? "tense" : "calm",
    seconds: Math.floor(session.elapsed / 1000),
    hadHelp: session.isAssisted,
    aside: asideOf(scene),
  });
  if (isPaused) {
    const { area } = layout, middle = area.row + ((area.rows - 1) >> 1);
    frame.fill(
      { ...area, rows: area.rows - Number(layout.tile.rows > 1) },
      theme.panel,
    );
    frame.centre(middle, "Paused.", { fore: theme.accent, isBold: true });
    frame.centre(middle + 1, "Press any key.");
    return frame.zone({ row: 0, col: 0, ...app.window }, { action: "pause" });
  }
  const { questioned } = session, wave = waveOf(scene, app);
  const picture = {
    game,
    cursor,
    marks: marksOf((scene.ending?.detail ?? scene.hint[0])?.marks),
    questioned,
    odds,
    wave,
    isTopCovered: status !== "playing" &&
      bannerRowOf(layout) === layout.area.row - 1,
  };
  drawBoard(frame, layout, picture, app.pointer);
  drawPageFoot(canvas, layout);
  if (status === "playing") return;
  drawBanner(
    frame,
    layout,
    headlineOf(scene),
    status === "won" ? theme.good : theme.bad,
  );
}

export function layoutOf(scene: PlayScene, app: AppState): PageLayout {
  return layOutPage(app.window, {
    board: scene.session.game.field,
    scroll: scene.scroll,
    focus: scene.cursor,
    remarks: remarksOf(scene, app),
    wantedAbove: currentLook(app).hasBlocks ? LARGE_HEADER_ROWS : 0,
  });
}

export function waveOf(
  { ending }: PlayScene,
  app: AppState,
): number | undefined {
  const canMix = app.host.depth === "true" || app.host.depth === "256";
  const share = ending && canMix ? (app.now - ending.at) / WAVE_MS : 1;
  return share < 1 ? share : undefined;
}

/** The banner stands above the board's border, or on it if no other row is free. */
function bannerRowOf({ area }: PageLayout): number {
  return Math.max(area.row - 2, 1);
}

/** Draws the headline across the top of the board, where it hides no cell. */
function drawBanner(
  frame: Frame,
  layout: PageLayout,
  headline: string,
  back: number,
): void {
  const row = bannerRowOf(layout), fore = frame.look.theme.back;
  const text = headline.length > frame.cols
    ? headline.replace(/ after.*/, ".")
    : headline;
  const cols = Math.max(layout.area.cols - 1, text.length + 2);
  if (frame.look.hasColour) {
    const col = cols < layout.area.cols ? layout.area.col : frame.leftOf(cols);
    frame.fill({ row, col, rows: 1, cols }, back);
  }
  frame.centre(row, text.length + 2 > frame.cols ? text : ` ${text} `, {
    fore,
    back,
    isBold: true,
  });
}

function asideOf(
  { session: { game: { field, status }, deal }, cursor }: PlayScene,
): string {
  if (status !== "playing" && deal) return `Seed ${deal.seed}`;
  // The name is padded, so that moving the cursor does not shift the line.
  const widest = cellName(field, field.mined.length - 1).length;
  return `At ${cellName(field, cursor).padEnd(widest)}`;
}

function remarksOf(scene: PlayScene, app: AppState): Paragraph[] {
  const { theme } = currentLook(app), { session } = scene;
  const notice = { text: app.notice, fore: theme.accent };
  if (session.game.status !== "playing") {
    const share = shareText(session, app.host.command, app.window.cols - 2);
    return [notice, scene.ending?.detail ?? { text: "" }, {
      text: share,
      fore: theme.dim,
    }];
  }
  if (app.notice) return [notice];
  if (scene.hint.length > 0 && !scene.waiting) {
    return [remarkParagraph(scene.hint)];
  }
  const text = statusText(scene, app);
  if (text || hasBegun(session) || app.window.rows < 20) return [{ text }];
  return [{ text: firstMoveText(session, app), fore: theme.dim }];
}

function statusText(scene: PlayScene, app: AppState): string {
  const { waiting, odds, cursor, session } = scene;
  if (waiting) return `${searchText(waiting.share)} Press any key to stop.`;
  if (scene.isWatching) {
    return "The automatic player is playing. Press any key to stop.";
  }
  if (scene.job) return "Thinking. You can keep playing while you wait.";
  return odds
    ? oddsText(
      odds,
      cursor,
      session.game.field,
      app.window,
      currentLook(app).hasColour,
    )
    : "";
}

function firstMoveText(
  { game: { field }, deal }: Session,
  { settings }: AppState,
): string {
  const keys = settings.space === "open"
    ? "Space or a click opens; f or a right click flags."
    : "Enter or a click opens; Space or a right click flags.";
  const start = deal && field.start !== undefined
    ? `\nStart at ${cellName(field, field.start)}.`
    : "";
  return `Arrows move. ${keys}${start}`;
}
