// Moves from cell to cell, spelled as the library spells them: "(1,2)(3,4)".

/**
 * @param {Cell} from
 * @param {Cell} to
 * @returns {string}
 */
export function moveBetween(from, to) {
  return `(${from})(${to})`;
}

/**
 * @param {string} move
 * @returns {[from: Cell, to: Cell]}
 */
export function cellsOf(move) {
  const [fromRow, fromColumn, toRow, toColumn] = move.slice(1).split(/\D+/).map(Number);
  return [
    [fromRow, fromColumn],
    [toRow, toColumn],
  ];
}

/**
 * @param {Cell} first
 * @param {Cell | undefined} second
 * @returns {boolean}
 */
export function sameCell(first, second) {
  return first[0] === second?.[0] && first[1] === second[1];
}
