/** Finds the cards in a picture as a player does: by their white. */

/** @typedef {{ x: number, y: number }} Point */

const PAPER = [253, 250, 242];
/** Lines of paper that lie closer than this many pixels belong to one card. */
const SAME_CARD = 3;

/**
 * The middle of each stretch of lines that have paper.
 * @param {Set<number>} lines
 */
function middles(lines) {
  /** @type {number[][]} */
  const stretches = [];
  for (const line of [...lines].sort((one, other) => one - other)) {
    const last = stretches.at(-1);
    if (last && line - last[last.length - 1] < SAME_CARD) last.push(line);
    else stretches.push([line]);
  }
  return stretches.map((stretch) => stretch[stretch.length >> 1]);
}

/**
 * The middles of the columns and the rows in which cards lie face up. In a game just dealt, those
 * are the grid's.
 * @param {import("pngjs").PNG} picture
 */
export function gridIn({ width, height, data }) {
  const [columns, rows] = [new Set(), new Set()];
  for (let pixel = 0; pixel < width * height; pixel += 1) {
    if (PAPER.every((channel, number) => data[4 * pixel + number] === channel)) {
      columns.add(pixel % width);
      rows.add(Math.floor(pixel / width));
    }
  }
  return { columns: middles(columns), rows: middles(rows) };
}
