// @ts-nocheck: tests carry no annotations
import { assertEquals, assertStringIncludes } from "@std/assert";
import { permissionError } from "../../lib/platform/file_errors.ts";

Deno.test("a flag is advised only where it would help", () => {
  const denied = (path, kind = "read") =>
    `Requires ${kind} access to "${path}", run again with the --allow-${kind} flag`;
  for (
    const [path, kind, isExecutable, advice] of [
      ["map.txt", "read", false, "--allow-read=map.txt"],
      ["map.txt", "read", true, "built without"],
      ["\\\\server\\home\\map.txt", "all", false, "drive letter"],
      ["\\\\server\\home\\map.txt", "read", true, "drive letter"],
      ["/dev/stdin", "all", false, "For standard input, write -"],
    ]
  ) {
    const error = permissionError(
      denied(path, kind),
      path,
      "read",
      isExecutable,
    );
    const said = `${error.message} ${error.advice}`;
    assertStringIncludes(said, advice);
    assertEquals(said.includes("--allow"), advice.includes("--allow"), said);
  }
});
