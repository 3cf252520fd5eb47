import type { Size } from "../../board/mod.ts";
import type { Progress } from "../../coach/mod.ts";
import type {
  Insights,
  Records,
  Session,
  Settings,
} from "../../session/mod.ts";
import type { Display } from "../palette/theme.ts";
import type { Effect, Reply } from "./effects.ts";
import type { Pointer } from "./pointer.ts";
import type { Canvas } from "./widgets/page.ts";

// The types that the app and its scenes share. This file imports no scene.

/**
 * For each kind of scene, what must be given to open it. Each scene's file adds
 * its own entry with `declare module`. One scene can then name another without
 * importing it, and a wrong name or a missing value is still a type error.
 */
// deno-lint-ignore no-empty-interface
export interface Routes {}

export type SceneKind = keyof Routes;

/** Names a scene to open, as in `{ kind: "review", record, mode }`. */
export type Route<Kind extends SceneKind = SceneKind> = {
  [K in Kind]: { readonly kind: K } & Readonly<Routes[K]>;
}[Kind];

/** The state of one screen. Only the scene's own files know its other fields. */
export interface Scene {
  readonly kind: SceneKind;
  /** The slow work that the scene is waiting for. It runs while the scene is on show. */
  readonly job?: Job;
}

/** `jobOn` in `job.ts` makes a job, and checks that its parts fit together. */
export interface Job {
  readonly isHuge: boolean;
  readonly work: (...args: unknown[]) => unknown;
  readonly args: readonly unknown[];
  use(result: unknown, scene: Scene, app: AppState): Next<Scene>;
}

/** What other scenes may know about the scene in which a game is played. */
export interface GameScene extends Scene {
  readonly kind: "play";
  readonly session: Session;
}

/** What the app is given from outside, for a whole run. */
export interface Host extends Display {
  /** These three are held in memory, and effects keep them up to date. */
  readonly records: Records;
  readonly progress: Progress;
  readonly insights: Insights;
  /** What to type to run this program. */
  readonly command: string;
  readonly nextSeed: () => bigint;
  /** Gives the date in UTC, as YYYY-MM-DD. */
  readonly today: () => string;
  /** Gives the date and time in UTC, as ISO 8601. */
  readonly timestamp: () => string;
}

export interface AppState {
  readonly host: Host;
  /** The table in `scenes/mod.ts`. It is here so that no scene has to import it. */
  readonly sceneTypes: Readonly<Record<SceneKind, SceneType<Scene>>>;
  readonly settings: Settings;
  readonly window: Size;
  /** The home screen comes first, and the scene on show comes last. */
  readonly scenes: readonly Scene[];
  /** The game that was left for the home screen. */
  readonly parked?: GameScene;
  /** A message that is shown until the next key or click. */
  readonly notice: string;
  /** The action that has asked for a second press. */
  readonly confirming?: string;
  readonly pointer: Pointer;
  /** The time of the last event. */
  readonly now: number;
  /** The effects asked for during this update. `update` takes them out at its end. */
  readonly effects: readonly Effect[];
  readonly hasQuit: boolean;
}

/** A handler returns its own scene, or the whole app if more than that has changed. */
export type Next<S> = S | AppState;

/** `value` comes with a click. It is the cell, or the row of a menu. */
export type ActionHandler<S> = (
  scene: S,
  app: AppState,
  value?: number,
) => Next<S>;

/** Something a player can ask for. Keys, buttons and the help all come from it. */
export interface SceneAction<S> {
  /** Key names with spaces between. The first is the one on its button. */
  readonly keys?: string;
  /** An action with a label gets a button. */
  readonly label?: string;
  /** An action with this text gets a line in the help. */
  readonly help?: string;
  /** How the help names its keys, where the first key alone is not enough. */
  readonly keysText?: string;
  /** Says whether the action is offered now. By default it always is. */
  when?(scene: S, app: AppState): boolean;
  readonly run: ActionHandler<S>;
}

export type SceneActions<S> = Readonly<Record<string, SceneAction<S>>>;

/** A key or a click, and the action that it names, if it names one. */
export interface ActionRequest {
  readonly key?: string;
  readonly action?: string;
  readonly value?: number;
}

/** How one kind of scene behaves. Every scene also gets `back`, `help`, `deal` and `quit`. */
export interface SceneType<S extends Scene> {
  create(route: Route<S["kind"]>, app: AppState): S;
  readonly actions: SceneActions<S>;
  view(scene: S, app: AppState, canvas: Canvas): void;
  /** Gives the effects that fetch what the scene needs. */
  onOpen?(scene: S, app: AppState): readonly Effect[];
  /** Gives the effects to carry out when a scene of another kind takes the screen. */
  onHide?(scene: S): readonly Effect[];
  onReply?(scene: S, app: AppState, reply: Reply): Next<S>;
  /**
   * Sees each key or click before the actions do, and may handle any except
   * `quit` and `deal`.
   */
  intercept?(
    scene: S,
    app: AppState,
    request: ActionRequest,
  ): Next<S> | undefined;
  /** Whether it shows what the scene behind it holds, so that time passes there too. */
  readonly showsSceneBehind?: boolean;
  /** Adds the time that has passed while the scene was on show. */
  elapse?(scene: S, milliseconds: number): S;
  /** Says in how many milliseconds `tick` should be called. */
  nextTick?(scene: S, app: AppState): number | undefined;
  /** Long work is done here, a slice at a time, so that no key waits for it. */
  tick?(scene: S, app: AppState): Next<S>;
}
