/** The version of the programs and of the package. It is also in deno.json. */
export const VERSION = "1.2.0";
