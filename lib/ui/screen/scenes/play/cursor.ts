import { type Cursor, cursorOf } from "../../widgets/cursor.ts";
import type { PlayScene } from "./state.ts";
import { layoutOf } from "./view.ts";

export const CURSOR: Cursor<PlayScene> = cursorOf(
  ({ session }: PlayScene) => session.game,
  layoutOf,
);
