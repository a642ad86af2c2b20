// Numbers and boards in words.

/** @type {(count: number, noun: string) => string} */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * A board as a screen reader should say it, with a pause after each row.
 * @param {number[]} cells
 */
export function spoken(cells) {
  const names = cells.map((tile) => tile || "gap");
  return [0, 3, 6].map((first) => names.slice(first, first + 3).join(" ")).join(", ");
}
