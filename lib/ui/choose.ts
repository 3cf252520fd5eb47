import { listOf } from "../text/mod.ts";
import type { Terminal } from "./terminal.ts";

/** Lists `[key, label]` items, and gives the key chosen; none if input ends. */
export async function choose(
  terminal: Terminal,
  title: string,
  items: readonly (readonly string[])[],
): Promise<string | undefined> {
  const keys = items.map(([key]) => key);
  const list = items.map(([key, label]) => `${key}. ${label}\n`).join("");
  terminal.write(`\n${title}\n${list}`);
  for (;;) {
    terminal.write("Choice? ");
    const choice = (await terminal.readLine())?.trim().toLowerCase();
    if (choice === undefined || keys.includes(choice)) return choice;
    terminal.write(`Invalid choice: enter ${listOf(keys, "or")}.\n`);
  }
}
