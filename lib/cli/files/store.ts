import { openDataFolder, randomSeed, timestamp } from "../../platform/mod.ts";
import { Store } from "../../session/mod.ts";

/**
 * Opens the store in the folder that `--data` names, or in the user's own
 * folder.
 */
export function openStore(
  chosen: string | undefined,
  needsWrite: boolean,
): Store {
  return new Store(openDataFolder(chosen, needsWrite), () => {
    const date = timestamp();
    return {
      date,
      id: `${date.replace(/\D/g, "")}-${randomSeed().toString(36)}`,
    };
  });
}
