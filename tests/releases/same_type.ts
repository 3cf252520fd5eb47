/**
 * Gives the type `Today`, but compiles only while a value of either type can be
 * used as the other. So it stops a change that would break a program which
 * builds such a value, or one which reads it. A new optional field passes.
 */
export type Same<
  Today extends Released,
  Released extends Again,
  Again = Today,
> = Today;
