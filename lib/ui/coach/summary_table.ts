import { wrap } from "../wrap.ts";

/** A label and its text. A figure also has a value, and its text explains it. */
export type SummaryRow = readonly [label: string, text: string, value?: string];

/** One line of a summary. The three parts are padded, and follow each other. */
export interface SummaryLine {
  readonly label: string;
  readonly value: string;
  readonly text: string;
}

const GAP = 2;
/** A text that would be narrower than this goes under its label instead. */
const LEAST_TEXT_WIDTH = 30;

/** Lays rows out in columns, and gives the lines of each row. */
export function summaryTable(
  rows: readonly SummaryRow[],
  width: number,
): SummaryLine[][] {
  const widest = (part: 0 | 2): number =>
    GAP + Math.max(...rows.map((row) => row[part]?.length ?? 0));
  const labelWidth = widest(0), valueWidth = widest(2);
  const isStacked = width - labelWidth - valueWidth < LEAST_TEXT_WIDTH;
  return rows.map(([label, text, value]) => {
    if (isStacked) {
      return [
        { label: `${label} `, value: value ?? "", text: "" },
        ...wrap(text, width).map((text) => ({ label: "", value: "", text })),
      ];
    }
    const indent = value === undefined ? 0 : valueWidth;
    return wrap(text, width - labelWidth - indent).map((text, index) => ({
      label: (index === 0 ? label : "").padEnd(labelWidth),
      value: (index === 0 ? value ?? "" : "").padEnd(indent),
      text,
    }));
  });
}
