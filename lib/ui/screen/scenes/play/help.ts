import type { Cell } from "../../../../board/mod.ts";
import { hintFor, type Remark } from "../../../../coach/mod.ts";
import { viewOf } from "../../../../game/mod.ts";
import {
  forgivesGuesses,
  hasBegun,
  type Session,
} from "../../../../session/mod.ts";
import { analyze } from "../../../../solver/mod.ts";
import { hintRemarks } from "../../../coach/mod.ts";
import { jobOn } from "../../job.ts";
import { subjectOf } from "../../widgets/coaching.ts";
import { oddsOf } from "../../widgets/odds.ts";
import type { PlayScene } from "./state.ts";

// The help that a game can ask of the solver. Each kind is worked out by a job.

export function hintIn({ game, mode }: Session, near: Cell): Remark[] {
  const view = viewOf(game);
  return hintRemarks(view, hintFor(view, near), forgivesGuesses(mode));
}

/** The cell that the automatic player would open. */
export function bestCellIn(session: Session): Cell | undefined {
  const { game, deal } = session;
  return (hasBegun(session) ? undefined : game.field.start) ??
    analyze(viewOf(game), { first: deal?.first }).best;
}

export function nextHintStep(scene: PlayScene): PlayScene {
  const { session, cursor, hint } = scene;
  if (hint.length > 1) return pointedAt(hint.slice(1), scene);
  const job = jobOn(
    session.game.field,
    hintIn,
    [session, cursor],
    // A player who has moved on meanwhile must not have the cursor taken away.
    (hint, scene: PlayScene) =>
      scene.cursor === cursor ? pointedAt(hint, scene) : { ...scene, hint },
  );
  return { ...scene, hint: [], job };
}

function pointedAt(hint: readonly Remark[], scene: PlayScene): PlayScene {
  const cursor = subjectOf(hint[0]) ?? scene.cursor;
  // Without a scroll position the board centres on the hint, and so shows all of it.
  return { ...scene, hint, cursor, scroll: undefined };
}

export function lacksOdds({ showsOdds, odds, job }: PlayScene): boolean {
  return showsOdds && !odds && !job;
}

/** Asks for the odds, if they should be on show and are not. */
export function withOdds(scene: PlayScene): PlayScene {
  if (!lacksOdds(scene)) return scene;
  const { game } = scene.session;
  const job = jobOn(
    game.field,
    oddsOf,
    [game],
    (odds, scene: PlayScene) => ({ ...scene, odds }),
  );
  return { ...scene, job };
}
