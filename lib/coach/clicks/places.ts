/** Lends each item a numbered place, as a bit, while it is at the cut. */
export class Places<Item> {
  readonly #placeOf = new Map<Item, number>();
  readonly #free: number[] = [];

  /** The items at the cut, with their places. */
  get taken(): ReadonlyMap<Item, number> {
    return this.#placeOf;
  }

  /** Gives a place to each item that has none, and returns those items. */
  admit(items: readonly Item[]): Item[] {
    const added = items.filter((item) => !this.#placeOf.has(item));
    for (const item of added) {
      this.#placeOf.set(item, this.#free.pop() ?? this.#placeOf.size);
    }
    return added;
  }

  /** Those of the items that are at the cut, as one 32-bit word of the set. */
  bits(items: readonly Item[], word = 0): number {
    let bits = 0;
    for (const item of items) {
      const place = this.#placeOf.get(item) ?? -1;
      if (place >> 5 === word) bits |= 1 << place;
    }
    return bits;
  }

  release(items: readonly Item[]): void {
    for (const item of items) {
      this.#free.push(this.#placeOf.get(item)!);
      this.#placeOf.delete(item);
    }
  }
}
