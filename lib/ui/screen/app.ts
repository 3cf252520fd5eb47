import type { Size } from "../../board/mod.ts";
import type { TerminalInput } from "./decode.ts";
import type { Frame } from "./frame.ts";

/** Something that happened at a time, in milliseconds on a steady clock. */
export type ScreenEvent =
  & { readonly now: number }
  & (
    | TerminalInput
    | { readonly kind: "tick" }
    /** The process is about to be stopped, for a time that is not the player's. */
    | { readonly kind: "suspend" }
    | { readonly kind: "resize"; readonly window: Size }
  );

/** A full-screen program as functions of its state, so it needs no terminal. */
export interface App<State extends { readonly hasQuit: boolean }> {
  update(state: State, event: ScreenEvent): State;
  render(state: State): Frame;
  /** In how many milliseconds it wants a tick; undefined while it is idle. */
  nextTick(state: State): number | undefined;
}
