import { InputError, type Size } from "../../board/mod.ts";
import { exportRecord } from "../../formats/mod.ts";
import { Drill, type PlayerData, type Store } from "../../session/mod.ts";
import {
  type AppState,
  canShowWarning,
  type Effect,
  type Host,
  type Job,
  type Reply,
  type Route,
  type ScreenEvent,
  start,
  type Update,
  update,
} from "../../ui/screen/mod.ts";
import { now as clock } from "../process.ts";

/** Old games are reviewed for about this long at a time, so that no key waits. */
const REVIEW_SLICE_MS = 8;

/** Somewhere to run jobs, so that keys need not wait for them. */
export interface Background {
  /** Starts a job. The result must be handed to `finishJob`. */
  start(job: Job): void;
  cancel(): void;
}

/**
 * Holds the app's state, and carries out the effects that the app asks for. The
 * results go back as events at once, so they arrive before the next key does.
 */
export class EffectRunner {
  state: AppState;
  /** Jobs on huge boards run here. Without it they run at once, like the others. */
  background?: Background;
  /** The drill that the app started last. It reads old games, so it is held here. */
  #drill?: Drill;

  /** Starts the app at its home screen, with the scenes in `routes` on top. */
  constructor(
    private readonly playerData: PlayerData,
    host: Omit<Host, "records" | "progress" | "insights">,
    window: Size,
    now: number,
    routes: readonly Route[],
  ) {
    const { records, progress, insights } = playerData;
    const settings = playerData.loadSettings();
    const first = start(
      { host: { ...host, records, progress, insights }, settings, window, now },
      [{ kind: "home", save: playerData.otherSaves()[0] }, ...routes],
    );
    this.state = first.state;
    this.#apply(first);
  }

  send(event: ScreenEvent): void {
    this.#apply(update(this.state, event));
  }

  /** Hands over a job's result, unless the app has stopped waiting for it. */
  finishJob(job: Job, result: unknown, now: number): void {
    if (job === this.#job) this.send({ kind: "job-done", result, now });
  }

  get #job(): Job | undefined {
    return this.state.scenes.at(-1)!.job;
  }

  #changeJob(): void {
    const job = this.#job;
    this.background?.cancel();
    if (job?.isHuge && this.background) this.background.start(job);
    else if (job) this.finishJob(job, job.work(...job.args), this.state.now);
  }

  #apply({ state, effects }: Update): void {
    this.state = state;
    const { now } = state;
    // All the effects run before any result is sent. Otherwise the effects that
    // a result leads to would overtake those that were asked for earlier.
    const results = effects.flatMap((effect): ScreenEvent[] => {
      try {
        const reply = this.#carryOut(effect);
        return reply ? [{ kind: "reply", reply, now }] : [];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return [{ kind: "failure", error, now }];
      }
    });
    for (const event of results) this.send(event);
    if (effects.some(({ kind }) => kind === "change-job")) this.#changeJob();
    const text = canShowWarning(this.state) && this.playerData.takeWarning();
    if (text) this.send({ kind: "warning", text, now });
  }

  #carryOut(effect: Effect): Reply | undefined {
    const { playerData } = this, { host, now } = this.state;
    switch (effect.kind) {
      case "save":
        playerData.saveOrRecord(effect.session);
        return;
      case "autosave":
        playerData.autosave(effect.session, now);
        return;
      case "record": {
        const result = playerData.finish(effect.session);
        // After an undo and a redo, the result is still that of the first ending.
        if (!result || effect.session.isAssisted) return { kind: "recorded" };
        const { records } = playerData;
        const best = records.isBestTime(result)
          ? "time"
          : records.isBestWithoutFlags(result)
          ? "time without flags"
          : undefined;
        return { kind: "recorded", best };
      }
      case "give-up":
        playerData.giveUp(effect.session);
        return;
      case "set-aside":
        playerData.setAside(effect.session);
        return;
      case "resume":
        playerData.resume(effect.save);
        return;
      case "save-settings":
        playerData.saveSettings(effect.settings);
        return;
      case "change-job":
        // A job comes after the other effects and their results.
        return;
      case "list-saves":
        return { kind: "saves", saves: playerData.otherSaves() };
      case "load-daily": {
        const session = playerData.tryDaily(effect.daily, effect.daily.day);
        return { kind: "loaded", session };
      }
      case "load-game": {
        const session = this.#store().finishedGame(effect.result);
        return { kind: "loaded", session };
      }
      case "export": {
        const { record, format } = effect;
        const path = this.#store().addExport(
          format,
          exportRecord(record, format),
        );
        return { kind: "exported", path };
      }
      case "start-drill":
        this.#drill = new Drill(
          effect.topic,
          playerData,
          effect.seed,
          host.timestamp,
        );
        return;
      case "record-practice":
        playerData.addPractice(effect.practice);
        return;
      case "load-insights":
        playerData.insights.load(effect.level);
        return;
      case "review-games": {
        const end = clock() + REVIEW_SLICE_MS;
        while (playerData.insights.reviewStep(effect.level) && clock() < end);
        return;
      }
      case "find-question":
        return { kind: "question", next: this.#drill!.next() };
      case "record-answer":
        this.#drill!.recordAnswer(
          effect.question,
          effect.isSolved,
          effect.milliseconds,
        );
        return;
      default:
        return effect satisfies never;
    }
  }

  #store(): Store {
    const { store } = this.playerData;
    if (!store) throw new InputError("there is no data folder to write in");
    return store;
  }
}
