import { capitalised } from "../../wording.ts";
import type { Frame } from "../frame.ts";
import type { PageLayout } from "./board_page.ts";
import { drawSprite, lettering, type Sprite } from "./pixels.ts";

export type Mood = "calm" | "tense" | "won" | "lost";

/** What is shown above a game. A click on the face asks for the action `deal`. */
export interface GameHeader {
  readonly title: string;
  readonly minesLeft: number;
  readonly mood: Mood;
  readonly seconds: number;
  readonly hadHelp: boolean;
  readonly aside: string;
}

/** The rows of the large counter, face and clock, with a gap above. */
export const LARGE_HEADER_ROWS = 6;
const DISPLAY_COLS = 13;

const SMALL_FACES = { calm: ":)", tense: ":o", won: "B)", lost: "X(" };
const LARGE_FACES: Readonly<Record<Mood, Sprite>> = {
  calm: face(
    "oooooooooo",
    "ooo#oo#ooo",
    "ooo#oo#ooo",
    "oooooooooo",
    "oo#oooo#oo",
    " oo####oo ",
  ),
  tense: face(
    "oooooooooo",
    "ooo#oo#ooo",
    "oooooooooo",
    "oooo##oooo",
    "ooo#oo#ooo",
    " ooo##ooo ",
  ),
  won: face(
    "##########",
    "o###oo###o",
    "oo##oo##oo",
    "oooooooooo",
    "oo#oooo#oo",
    " oo####oo ",
  ),
  lost: face(
    "o#o#oo#o#o",
    "oo#oooo#oo",
    "o#o#oo#o#o",
    "oooooooooo",
    "ooo####ooo",
    " o#oooo#o ",
  ),
};

function face(...features: string[]): Sprite {
  const rim = ["   oooo   ", " oooooooo "];
  return [...rim, ...features, ...rim.toReversed()];
}

export function drawHeader(
  frame: Frame,
  layout: PageLayout,
  header: GameHeader,
): void {
  const { theme, hasBlocks } = frame.look, { area } = layout;
  const { title, minesLeft, mood, seconds, aside } = header;
  frame.fill({ row: 0, col: 0, rows: 1, cols: frame.cols }, theme.panel);
  const isNarrow = frame.cols < 36, gap = isNarrow ? 1 : 2;
  const counter = `${isNarrow ? "Mines" : "Mines left"} ${minesLeft}`;
  const middle = frame.leftOf(4);
  const left = middle - gap - counter.length, right = middle + 4 + gap;
  const clock = clockText(header, frame.cols - right);
  frame.put(0, Math.max(left, 0), counter, { isBold: true });
  frame.put(0, middle, ` ${SMALL_FACES[mood]} `, {
    ...theme.smiley,
    isBold: true,
  });
  frame.zone({ row: 0, col: middle, rows: 1, cols: 4 }, { action: "deal" });
  frame.put(0, right, clock, { isBold: true });
  // If the title is too long, its level is dropped. The board shows the level,
  // but only the title shows the mode.
  const fitting = [title, capitalised(title.replace(/^\S+ /, ""))]
    .find(({ length }) => length + 2 < left);
  if (fitting) frame.put(0, 1, fitting, { fore: theme.dim });
  if (right + clock.length + aside.length + 2 < frame.cols) {
    frame.put(0, frame.cols - 1 - aside.length, aside, { fore: theme.dim });
  }
  if (!hasBlocks) return;

  if (layout.hasRoomAbove) {
    const row = area.row - LARGE_HEADER_ROWS, width = Math.max(area.cols, 46);
    if (width > frame.cols) return;
    const col = frame.leftOf(width), at = { row, col: frame.leftOf(10) };
    drawDisplay(frame, row + 1, col, minesLeft);
    drawDisplay(frame, row + 1, col + width - DISPLAY_COLS, seconds);
    drawSprite(frame, at, LARGE_FACES[mood], {
      o: theme.smiley.back,
      "#": theme.smiley.fore,
    });
    frame.zone({ ...at, rows: 5, cols: 10 }, { action: "deal" });
  } else if (area.col >= DISPLAY_COLS) {
    const sides = [[area.col - DISPLAY_COLS + 1, minesLeft, "mines"], [
      area.col + area.cols + 1,
      seconds,
      "seconds",
    ]] as const;
    for (const [col, value, label] of sides) {
      drawSprite(frame, { row: area.row, col }, digitsOf(value), {
        "#": theme.bad,
      });
      frame.put(
        area.row + 3,
        col + ((DISPLAY_COLS - 2 - label.length) >> 1),
        label,
        { fore: theme.dim },
      );
    }
  }
}

/** The clock is shown in every window, so it also says that the game had help. */
function clockText({ seconds, hadHelp }: GameHeader, room: number): string {
  const time = `Time ${seconds}`;
  if (!hadHelp) return time;
  return [`${time}, with help`, `${time}, help`]
    .find(({ length }) => length <= room) ?? `Help ${seconds}`;
}

/**
 * Draws three digits, as the Windows game does. The header row has the whole
 * number.
 */
function digitsOf(value: number): Sprite {
  return lettering(
    value < 0
      ? `-${`${Math.min(-value, 99)}`.padStart(2, "0")}`
      : `${Math.min(value, 999)}`.padStart(3, "0"),
  );
}

function drawDisplay(
  frame: Frame,
  row: number,
  col: number,
  value: number,
): void {
  const { display } = frame.look.theme, blank = "_".repeat(DISPLAY_COLS);
  const rows = digitsOf(value).map((pixels) =>
    `_${pixels.replaceAll(".", "_")}_`
  );
  drawSprite(frame, { row, col }, [blank, ...rows, blank], {
    _: display.back,
    "#": display.fore,
  });
}
