import { capitalised } from "../../wording.ts";
import type { Frame, Place } from "../frame.ts";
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

/** The rows of the large counter, face and clock, with a gap below for a banner. */
export const LARGE_HEADER_ROWS = 7;
const LARGE_FACE = { rows: 5, cols: 10 }, SMALL_FACE_COLS = 4;
/** The room for a large counter. Its longest label and four digits fit in it. */
const COUNTER_COLS = 17;
/** The large counters and the face stand no closer together than this. */
const LEAST_LARGE_COLS = 48;
/** A counter beside the board leaves this room for the numbers of the rows. */
const SIDE_GAP = 6;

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

/**
 * The counters and the face are each shown once. They are large above the board
 * if there is room, or else the counters are large beside it, or else all are
 * in the top row.
 */
export function drawHeader(
  frame: Frame,
  layout: PageLayout,
  header: GameHeader,
): void {
  const { theme, hasBlocks } = frame.look, { area } = layout;
  frame.fill({ row: 0, col: 0, rows: 1, cols: frame.cols }, theme.panel);
  const canBeLarge = hasBlocks && [header.minesLeft, header.seconds]
    .every((value) => digitsOf(value)[0].length + 2 <= COUNTER_COLS);
  const middle = frame.leftOf(SMALL_FACE_COLS);
  let used = [middle, middle + SMALL_FACE_COLS];
  if (canBeLarge && layout.hasRoomAbove && frame.cols >= LEAST_LARGE_COLS + 2) {
    drawAbove(frame, layout, header);
  } else if (canBeLarge && area.col > SIDE_GAP + COUNTER_COLS) {
    drawSmallFace(frame, header.mood);
    const { row, col, cols } = area;
    drawCounters(frame, row, col - SIDE_GAP, col + cols + SIDE_GAP - 1, header);
  } else {
    drawSmallFace(frame, header.mood);
    used = drawSmallCounters(frame, header);
  }
  // If the title is too long, its level is dropped. The board shows the level,
  // but only the title shows the mode.
  const { title, aside } = header, [left, right] = used;
  const fitting = [title, capitalised(title.replace(/^\S+ /, ""))]
    .find(({ length }) => length + 2 < left);
  if (fitting) frame.put(0, 1, fitting, { fore: theme.dim });
  if (right + aside.length + 2 < frame.cols) {
    frame.put(0, frame.cols - 1 - aside.length, aside, { fore: theme.dim });
  }
}

function drawSmallFace(frame: Frame, mood: Mood): void {
  const col = frame.leftOf(SMALL_FACE_COLS), { smiley } = frame.look.theme;
  frame.put(0, col, ` ${SMALL_FACES[mood]} `, { ...smiley, isBold: true });
  frame.zone({ row: 0, col, rows: 1, cols: SMALL_FACE_COLS }, {
    action: "deal",
  });
}

/** Gives the first column that the counters use, and the one after their last. */
function drawSmallCounters(frame: Frame, header: GameHeader): number[] {
  const isNarrow = frame.cols < 36, gap = isNarrow ? 1 : 2;
  const counter = `${isNarrow ? "Mines" : "Mines left"} ${header.minesLeft}`;
  const middle = frame.leftOf(SMALL_FACE_COLS), style = { isBold: true };
  const left = middle - gap - counter.length;
  const right = middle + SMALL_FACE_COLS + gap;
  frame.put(0, Math.max(left, 0), counter, style);
  return [
    left,
    frame.put(0, right, clockText(header, frame.cols - right), style),
  ];
}

function drawAbove(
  frame: Frame,
  { area }: PageLayout,
  header: GameHeader,
): void {
  const { smiley } = frame.look.theme, row = area.row - LARGE_HEADER_ROWS;
  const at = { row, col: frame.leftOf(LARGE_FACE.cols) };
  drawSprite(frame, at, LARGE_FACES[header.mood], {
    o: smiley.back,
    "#": smiley.fore,
  });
  frame.zone({ ...at, ...LARGE_FACE }, { action: "deal" });
  // On a wide board the counters stay near the face, so one glance takes in all.
  const gap = area.cols > LEAST_LARGE_COLS + 20 ? 10 : 2;
  drawCounters(
    frame,
    row,
    at.col - gap,
    at.col + LARGE_FACE.cols + gap,
    header,
  );
}

/** The mine counter ends before the column `left`, and the clock starts at `right`. */
function drawCounters(
  frame: Frame,
  row: number,
  left: number,
  right: number,
  { minesLeft, seconds, hadHelp }: GameHeader,
): void {
  drawCounter(
    frame,
    { row, col: left - COUNTER_COLS },
    "Mines left",
    minesLeft,
  );
  drawCounter(
    frame,
    { row, col: right },
    hadHelp ? "Time, with help" : "Time",
    seconds,
  );
}

/** The clock is shown in every window, so it is what says that the game had help. */
function clockText({ seconds, hadHelp }: GameHeader, room: number): string {
  const time = `Time ${seconds}`;
  if (!hadHelp) return time;
  return [`${time}, with help`, `${time}, help`]
    .find(({ length }) => length <= room) ?? `Help ${seconds}`;
}

/** Gives at least three digits, as the Windows game does. */
function digitsOf(value: number): Sprite {
  return lettering(
    value < 0
      ? `-${`${-value}`.padStart(2, "0")}`
      : `${value}`.padStart(3, "0"),
  );
}

function drawCounter(
  frame: Frame,
  { row, col }: Place,
  label: string,
  value: number,
): void {
  const { display, dim } = frame.look.theme;
  const centred = ({ length }: string): number =>
    col + ((COUNTER_COLS - length) >> 1);
  const rows = digitsOf(value).map((pixels) =>
    `_${pixels.replaceAll(".", "_")}_`
  );
  const blank = "_".repeat(rows[0].length);
  frame.put(row, centred(label), label, { fore: dim });
  drawSprite(frame, { row: row + 1, col: centred(blank) }, [
    blank,
    ...rows,
    blank,
  ], {
    _: display.back,
    "#": display.fore,
  });
}
