import type { MouseInput } from "./decode.ts";
import type { Target } from "./frame.ts";

/** The action of a slider, which follows a drag. */
export const SLIDE = "slide";

/** What is remembered about the mouse from one report to the next. */
export interface Pointer {
  /**
   * What the left or middle button holds down. On a board this follows the
   * mouse from cell to cell. A button must be released where it was pressed.
   */
  readonly held?: Target;
  readonly isOverHeld?: boolean;
  /** Whether the release will chord: both buttons are down, or the middle one. */
  readonly isChording?: boolean;
  readonly isRightDown?: boolean;
}

/** A click that is complete: a scene's action, with a cell or another value. */
export interface Click {
  readonly action: string;
  readonly value?: number;
}

/**
 * Follows the buttons as the Windows game does. On a board they ask for the
 * actions `open`, `flag` and `chord`. A flag goes down with the press, so that
 * the same motion can carry on to a number and chord there.
 */
export function track(
  pointer: Pointer,
  { motion, button }: MouseInput,
  target: Target | undefined,
): [Pointer, Click?] {
  const { isRightDown, isChording } = pointer;
  const isOnBoard = pointer.held?.cell !== undefined &&
    target?.cell !== undefined;
  const held = isOnBoard ? target : pointer.held;
  const isOverHeld = held !== undefined && isSameTarget(held, target);
  if (motion === "drag") {
    const isSliding = isOverHeld && target?.action === SLIDE;
    return [{ ...pointer, held, isOverHeld }, isSliding ? target : undefined];
  }
  if (motion === "release") {
    // Whichever button comes up first acts, and the other then does nothing.
    if (!isOverHeld) return [{}];
    if (target!.cell === undefined) {
      return [{}, isChording ? undefined : target];
    }
    return [{}, { action: isChording ? "chord" : "open", value: held.cell }];
  }
  if (button !== "right") {
    const isChording = button === "middle" || isRightDown;
    return [{ held: target, isOverHeld: true, isChording }];
  }
  if (held?.cell !== undefined) {
    return [{ held, isOverHeld, isChording: true }];
  }
  if (target?.cell === undefined) return [{}];
  return [{ isRightDown: true }, { action: "flag", value: target.cell }];
}

/** Gives the target that should be drawn as pressed in. */
export function pressed({ held, isOverHeld }: Pointer): Target | undefined {
  return isOverHeld ? held : undefined;
}

/**
 * The values of a slider may differ, since it is still the same slider further
 * along.
 */
function isSameTarget(a: Target, b: Target | undefined): boolean {
  if (a.cell !== undefined || b?.cell !== undefined) return a.cell === b?.cell;
  return a.action === b?.action && (a.action === SLIDE || a.value === b.value);
}
