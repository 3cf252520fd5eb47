import type { Size } from "../../../board/mod.ts";
import { exerciseAt } from "../../../coach/mod.ts";
import type { GameRecord } from "../../../game/mod.ts";
import { type Mode, sessionAt } from "../../../session/mod.ts";
import {
  expertFigureRows,
  type FewestCount,
  mainFigureRows,
  skillAndLuck,
  type SummaryLine,
} from "../../coach/mod.ts";
import { percent, seconds } from "../../wording.ts";
import { switchGame } from "../current_game.ts";
import { clamp } from "../frame.ts";
import { isHuge, jobOn } from "../job.ts";
import {
  countFewestClicks,
  type MomentPage,
  type ReviewPages,
  reviewPages,
  reviewPagesInSteps,
} from "../review_pages.ts";
import type { AppState, Route, Scene, SceneType } from "../scene.ts";
import { openScene } from "../state.ts";
import { drawBoard } from "../widgets/board.ts";
import { drawPageFoot, layOutPage } from "../widgets/board_page.ts";
import { marksOf, remarkParagraph, subjectOf } from "../widgets/coaching.ts";
import { type Canvas, drawPage, drawTitleBar } from "../widgets/page.ts";
import { drawSummaryPage, summaryPages } from "../widgets/summary.ts";

declare module "../scene.ts" {
  interface Routes {
    review: { record: GameRecord; mode: Mode };
  }
}

interface ReviewScene extends Scene {
  readonly kind: "review";
  readonly record: GameRecord;
  readonly mode: Mode;
  /** Ticks run this generator until the whole game is reviewed. */
  readonly work: Generator<number, ReviewPages>;
  readonly share: number;
  readonly review?: ReviewPages;
  readonly fewest?: FewestCount;
  /** There is a page for each moment, and the summary follows them. */
  readonly page: number;
  /** The moment on show, with its position and what is still to be said of it. */
  readonly shown?: MomentPage;
}

/** How many steps one tick takes. A guess can take 15 ms, and others far less. */
const STEPS_PER_SLICE = 4;

function create({ record, mode }: Route<"review">): ReviewScene {
  return {
    kind: "review",
    record,
    mode,
    work: reviewPagesInSteps(record, mode),
    share: 0,
    page: 0,
  };
}

function lastPage(scene: ReviewScene, { window }: AppState): number {
  const moments = scene.review?.moments.length ?? 0;
  return moments + summaryOf(scene, window).length - 1;
}

function turnTo(
  scene: ReviewScene,
  app: AppState,
  wanted: number,
): ReviewScene {
  const page = clamp(wanted, 0, lastPage(scene, app));
  return { ...scene, page, shown: scene.review?.moments.at(page) };
}

/** Reviews a few more moves. Once all are done, it finds the fewest clicks. */
function reviewOneSlice(scene: ReviewScene, app: AppState): ReviewScene {
  const { record, mode } = scene, { field } = record;
  if (scene.job) return scene;
  if (scene.review) {
    const job = jobOn(
      field,
      countFewestClicks,
      [field],
      (fewest, scene: ReviewScene) => ({ ...scene, fewest }),
    );
    return { ...scene, job };
  }
  if (isHuge(field)) {
    return { ...scene, job: jobOn(field, reviewPages, [record, mode], opened) };
  }
  for (let steps = 1;; steps++) {
    const { done, value } = scene.work.next();
    if (done) return opened(value, scene, app);
    if (steps === STEPS_PER_SLICE) return { ...scene, share: value };
  }
}

function opened(
  review: ReviewPages,
  scene: ReviewScene,
  app: AppState,
): ReviewScene {
  return turnTo({ ...scene, review }, app, 0);
}

function tryAgain(scene: ReviewScene): ReviewScene {
  const { game, index } = scene.shown!, near = scene.record.moves[index].cell;
  const job = jobOn(
    game.field,
    exerciseAt,
    [game, near],
    (found, _, app) =>
      openScene(app, {
        kind: "exercise",
        exercise: found ?? { game, goal: "guess", near },
      }),
  );
  return { ...scene, job };
}

const hasMoment = ({ shown }: ReviewScene): boolean => shown !== undefined;

/** Steps through the moments of a game that mattered, and ends with a summary. */
export const REVIEW: SceneType<ReviewScene> = {
  create,
  view: viewReview,
  nextTick: ({ fewest, job }) => fewest || job ? undefined : 0,
  tick: reviewOneSlice,
  actions: {
    next: {
      keys: "space l right d enter n",
      keysText: "Space, l, Right",
      label: "next",
      help: "Go to the next moment, and finally to the summary",
      when: (scene, app) => scene.page < lastPage(scene, app),
      run: (scene, app) => turnTo(scene, app, scene.page + 1),
    },
    previous: {
      keys: "h left a",
      keysText: "h, Left",
      label: "previous",
      help: "Go to the previous moment",
      when: ({ page }) => page > 0,
      run: (scene, app) => turnTo(scene, app, scene.page - 1),
    },
    more: {
      keys: "t",
      label: "why",
      help: "Show the next step of the reasoning",
      when: ({ shown }) => shown !== undefined && shown.remarks.length > 1,
      run: (scene) => ({
        ...scene,
        shown: { ...scene.shown!, remarks: scene.shown!.remarks.slice(1) },
      }),
    },
    retry: {
      keys: "r",
      label: "try again",
      help: "Try this moment again",
      when: hasMoment,
      run: tryAgain,
    },
    figures: {
      keys: "z",
      label: "more figures",
      help: "Show and explain the statistics that experts use",
      when: ({ review, shown }) => review !== undefined && !shown,
      run: ({ review }, app) =>
        openScene(app, { kind: "figures", rows: expertFigureRows(review!) }),
    },
    replay: {
      keys: "b",
      label: "replay",
      help: "Watch the replay from this moment",
      run: ({ record, mode, shown }, app) =>
        openScene(app, {
          kind: "replay",
          record,
          mode,
          played: shown?.index,
        }),
    },
    takeOver: {
      keys: "i",
      help: "Play from this position yourself, as practice",
      when: hasMoment,
      run: ({ record, mode, shown }, app) =>
        switchGame(app, sessionAt(record, shown!.index, mode)),
    },
  },
};

function viewReview(scene: ReviewScene, app: AppState, canvas: Canvas): void {
  const { review, shown, record, page } = scene, { frame } = canvas;
  if (!review) {
    const { row } = drawPage(canvas, "Review", { rows: 1, cols: frame.cols });
    const share = scene.job ? "." : `: ${percent(scene.share, 0)}`;
    return frame.centre(row, `Studying the game${share}`);
  }
  if (!shown) return drawSummary(scene, app, canvas);
  const { index, title, game, remarks } = shown, move = record.moves[index];
  const layout = layOutPage(app.window, {
    board: record.field,
    focus: subjectOf(remarks[0]) ?? remarks[0].marks.at(-1)?.cell ?? move.cell,
    remarks: [app.notice ? { text: app.notice } : remarkParagraph(remarks)],
  });
  drawTitleBar(
    frame,
    `${page + 1} of ${review.moments.length}: ${title}`,
    `Move ${index + 1} at ${seconds(move.at)}`,
    `Mines left ${record.field.mines - game.flags}`,
  );
  drawBoard(frame, layout, { game, marks: marksOf(remarks[0].marks) });
  drawPageFoot(canvas, layout);
}

/** Gives the pages of the summary. */
function summaryOf(
  { review, fewest }: ReviewScene,
  window: Size,
): SummaryLine[][] {
  if (!review) return [[]];
  const calm = review.moments.length === 0
    ? " No move needs a second look."
    : "";
  return summaryPages([
    [["Result", review.outcome + calm]],
    ...skillAndLuck(review.totals, review.areGuessesForgiven).map((
      row,
    ) => [row]),
    mainFigureRows(review.figures, fewest),
  ], window);
}

function drawSummary(scene: ReviewScene, app: AppState, canvas: Canvas): void {
  const pages = summaryOf(scene, app.window);
  // A window that has grown may have fewer pages than it had.
  const lines = pages[scene.page - scene.review!.moments.length] ??
    pages.at(-1);
  drawSummaryPage(canvas, "Review: skill and luck", lines);
}
