import { exerciseAt } from "../../../../coach/mod.ts";
import { sessionAt } from "../../../../session/mod.ts";
import type { SceneType } from "../../scene.ts";
import { push } from "../../state.ts";
import { exerciseScene } from "../exercise/state.ts";
import { switchGame } from "../play/state.ts";
import { replayScene, seek } from "../replay/state.ts";
import { lastPage, type ReviewScene, turnTo, workOn } from "./state.ts";
import { viewReview } from "./view.ts";

const hasMoment = ({ shown }: ReviewScene): boolean => shown !== undefined;

/** Steps through the moments of a game that mattered, to its summary. */
export const REVIEW: SceneType<ReviewScene> = {
  view: viewReview,
  nextTick: ({ fewest }) => fewest ? undefined : 0,
  tick: workOn,
  actions: {
    next: {
      keys: "space l right d enter n",
      keysText: "Space, l, Right",
      label: "next",
      help: "The next moment; after the last, the summary",
      when: (scene, app) => scene.page < lastPage(scene, app),
      run: (scene, app) => turnTo(scene, app, scene.page + 1),
    },
    previous: {
      keys: "h left a",
      keysText: "h, Left",
      label: "previous",
      help: "The moment before",
      when: ({ page }) => page > 0,
      run: (scene, app) => turnTo(scene, app, scene.page - 1),
    },
    more: {
      keys: "t",
      label: "why",
      help: "The next step of the reasoning",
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
      run({ shown, record }, app) {
        const { game, moment } = shown!, near = record.moves[moment.index].cell;
        const exercise = exerciseAt(game, near) ??
          { game, goal: "guess", near };
        return push(app, exerciseScene(exercise, { kind: "moment" }));
      },
    },
    replay: {
      keys: "p",
      label: "replay",
      help: "The replay, from this moment",
      run: ({ record, mode, shown }, app) =>
        push(app, seek(replayScene(record, mode), shown?.moment.index ?? 0)),
    },
    takeOver: {
      keys: "f",
      help: "Play on from here, as practice",
      when: hasMoment,
      run: ({ record, mode, shown }, app) =>
        switchGame(app, sessionAt(record, shown!.moment.index, mode)),
    },
  },
};
