// What the npm package carries of @std/random: see pack.ts.

export { randomIntegerBetween } from "@std/random/integer-between";
export { randomSeeded } from "@std/random/seeded";
