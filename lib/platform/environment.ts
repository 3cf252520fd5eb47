/**
 * Reads an environment variable, but only if Deno would not have to ask for
 * permission.
 */
export function environment(variable: string): string | undefined {
  const { state } = Deno.permissions.querySync({ name: "env", variable });
  return state === "granted" ? Deno.env.get(variable) || undefined : undefined;
}

/** Such a terminal shows escape codes as text, so it must not be sent any. */
export function isDumbTerminal(): boolean {
  return environment("TERM") === "dumb";
}
