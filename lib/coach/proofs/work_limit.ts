/**
 * Counts the work of a search, so that it ends at the same point on any
 * machine. One unit is about one look at a number.
 */
export class WorkLimit {
  constructor(private left: number, private readonly outer?: WorkLimit) {}

  get isReached(): boolean {
    return this.left < 0 || this.outer?.isReached === true;
  }

  spend(units: number): void {
    this.left -= units;
    this.outer?.spend(units);
  }
}
