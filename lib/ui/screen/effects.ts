import type { InputError, Size } from "../../board/mod.ts";
import type { Practice } from "../../coach/mod.ts";
import type { ReplayFormatName } from "../../formats/mod.ts";
import type { GameRecord } from "../../game/mod.ts";
import type {
  Daily,
  GameResult,
  Question,
  Save,
  Session,
  Settings,
  Topic,
} from "../../session/mod.ts";
import type { TerminalInput } from "./decode.ts";

// What passes between the app and the world outside it. Events come in, and
// effects go out. `platform/screen/effect_runner.ts` carries the effects out.

/** Stored data and slow work, which the app asks for and never does itself. */
export type Effect =
  /**
   * `save` stores the game now, and `autosave` only if enough time has passed.
   * `give-up` leaves it for good, and `set-aside` leaves it to be resumed.
   */
  | {
    readonly kind: "save" | "autosave" | "record" | "give-up" | "set-aside";
    readonly session: Session;
  }
  | { readonly kind: "resume"; readonly save: Save }
  | { readonly kind: "save-settings"; readonly settings: Settings }
  /** Runs the `job` of the scene on show, if it has one, and stops any other. */
  | { readonly kind: "change-job" }
  | { readonly kind: "list-saves" }
  | { readonly kind: "load-daily"; readonly daily: Daily }
  | { readonly kind: "load-game"; readonly result: GameResult }
  | {
    readonly kind: "export";
    readonly record: GameRecord;
    readonly format: ReplayFormatName;
  }
  | {
    readonly kind: "start-drill";
    readonly topic: Topic;
    readonly seed: bigint;
  }
  | { readonly kind: "record-practice"; readonly practice: Practice }
  /**
   * `load-insights` reads the figures that were kept for a level's games.
   * `review-games` spends a moment on the games that have none yet.
   */
  | { readonly kind: "load-insights" | "review-games"; readonly level: string }
  | { readonly kind: "find-question" }
  | {
    readonly kind: "record-answer";
    readonly question: Question;
    readonly isSolved: boolean;
    readonly milliseconds: number;
  };

/** What an effect found. It goes to `onReply` of the scene that is on show. */
export type Reply =
  | { readonly kind: "recorded"; readonly best?: "time" | "time without flags" }
  | { readonly kind: "saves"; readonly saves: readonly Save[] }
  /** This answers both `load-daily` and `load-game`. */
  | { readonly kind: "loaded"; readonly session: Session }
  | { readonly kind: "exported"; readonly path: string }
  | {
    readonly kind: "question";
    readonly next: Question | "searching" | "done";
  };

/** Something that happened. `now` is in milliseconds, on a clock that never jumps. */
export type ScreenEvent =
  & { readonly now: number }
  & (
    | TerminalInput
    | { readonly kind: "tick" }
    /** The process is about to be stopped, so the game must pause. */
    | { readonly kind: "suspend" }
    | { readonly kind: "resize"; readonly window: Size }
    | { readonly kind: "reply"; readonly reply: Reply }
    /** The `job` of the scene on show has finished. */
    | { readonly kind: "job-done"; readonly result: unknown }
    /** An effect could not be carried out. */
    | { readonly kind: "failure"; readonly error: InputError }
    | { readonly kind: "warning"; readonly text: string }
  );
