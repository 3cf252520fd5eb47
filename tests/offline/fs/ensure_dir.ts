// Stands in for @std/fs where JSR is out of reach.

export function ensureDirSync(dir: string | URL): void {
  // The real function looks first, so it needs read permission as well.
  try {
    if (Deno.statSync(dir).isDirectory) return;
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
  Deno.mkdirSync(dir, { recursive: true });
}
