import {
  COURSE,
  GOAL_TEXTS,
  lessonTitle,
  PATTERN_TITLES,
} from "../../../coach/mod.ts";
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
import { type Canvas, drawTitleBar } from "../../widgets/page.ts";
import type { ExerciseOrigin, ExerciseScene } from "./state.ts";

/** A smaller window needs the room for the board, so it leaves the keys to the help. */
const HOW_TO_ROWS = 16;
const HOW_TO = {
  open: "click it, or move there with the arrows and press Space",
  flag: "right-click it, or move there with the arrows and press f",
  chord: "click the number, or press Space on it",
};

export function viewExercise(
  scene: ExerciseScene,
  app: AppState,
  canvas: Canvas,
): void {
  const { game, cursor, origin, remarks, outcome } = scene,
    { frame } = canvas;
  const layout = layoutOf(scene, app);
  const left = game.status === "won" ? 0 : game.field.mines - game.flags;
  const score = origin.kind === "drill" && origin.asked > 0
    ? [`${origin.solved} of ${origin.asked} right`]
    : [];
  drawTitleBar(frame, titleOf(origin), `Mines left ${left}`, ...score);
  const picture = {
    game,
    cursor: outcome ? undefined : cursor,
    marks: marksOf(remarks[0]?.marks),
  };
  drawBoard(frame, layout, picture, app.pointer);
  drawPageFoot(canvas, layout);
}

export function layoutOf(scene: ExerciseScene, app: AppState): PageLayout {
  return layOutPage(app.window, {
    board: scene.game.field,
    scroll: scene.scroll,
    focus: scene.cursor,
    remarks: paragraphsOf(scene, app),
  });
}

function titleOf(origin: ExerciseOrigin): string {
  if (origin.kind === "moment") return "Try it again";
  if (origin.kind === "lesson") return lessonTitle(origin.index);
  const { topic } = origin;
  return topic === "mixed"
    ? "All patterns"
    : topic === "mistakes"
    ? "Your mistakes"
    : PATTERN_TITLES[topic];
}

function paragraphsOf(
  { origin, question: { goal }, remarks, outcome }: ExerciseScene,
  app: AppState,
): Paragraph[] {
  const { theme } = currentLook(app);
  if (remarks.length > 0) {
    const fore = outcome && (outcome === "right" ? theme.good : theme.bad);
    const said = app.notice ? { text: app.notice } : remarkParagraph(remarks);
    return [{ ...said, fore }];
  }
  const lesson = origin.kind === "lesson" ? COURSE[origin.index] : undefined;
  const isNew = lesson &&
    COURSE.find((other) => other.goal === goal) === lesson;
  const how = isNew && app.window.rows >= HOW_TO_ROWS && goal in HOW_TO
    ? `: ${HOW_TO[goal as keyof typeof HOW_TO]}`
    : "";
  return [{ text: lesson?.text ?? "" }, {
    text: app.notice || `${GOAL_TEXTS[goal]}${how}.`,
    fore: theme.accent,
  }];
}
