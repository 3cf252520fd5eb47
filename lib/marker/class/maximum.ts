import { InputError } from "../../board/mod.ts";
import { quote } from "../../text/mod.ts";

/** What an assignment is marked out of. */
export interface Maximum {
  readonly points: number;
  /** The mark before the decimals, if the sheet shows one. */
  readonly decimalMark?: string;
}

const PLAIN = /^(?<whole>\d+)(?:(?<mark>[.,])(?<part>\d+))?$/;
const GROUPED =
  /^(?<whole>[1-9]\d{0,2}(?<gap>[.,'’\s])\d{3}(?:\k<gap>\d{3})*)(?:(?!\k<gap>)(?<mark>[.,])(?<part>\d+))?$/;

export const isNumber = (cell: string): boolean =>
  PLAIN.test(cell.trim()) || GROUPED.test(cell.trim());

/**
 * Reads the maximum grade. A wrong maximum would put every grade on the wrong
 * scale, so one that is not clear is refused.
 *
 * "1,000" can mean a thousand or one. `known` says what a comma or a point
 * means in such a number, as far as the caller can tell from the sheet.
 */
export function readMaximum(
  cell: string,
  known: { readonly thousands?: string; readonly decimals?: string },
): Maximum | undefined {
  const text = cell.trim();
  if (text === "") return undefined;
  const plain = PLAIN.exec(text)?.groups, grouped = GROUPED.exec(text)?.groups;
  const refuse = (cause: string): InputError =>
    new InputError(
      `the maximum grade is ${quote(cell)}, which ${cause}`,
      "Download the sheet again, or write the maximum there in digits only.",
    );
  let number = plain ?? grouped;
  if (plain && grouped && plain.mark !== known.decimals) {
    if (plain.mark !== known.thousands) throw refuse("can be read in two ways");
    number = grouped;
  }
  if (!number) throw refuse("is not a plain number");
  const { whole, mark, part = "0" } = number;
  const points = Number(`${whole.replace(/\D/g, "")}.${part}`);
  if (points === 0) throw refuse("leaves no points to give");
  return { points, decimalMark: mark };
}
