// How chess solitaire looks and is played.
import { ChessPosition, SOLO_CAPTURES } from "player/rules/chess.js";
import { cellsOf, moveBetween, sameCell } from "player/rules/moves.js";
import { counted } from "player/words.js";

/** @import {Piece} from "player/rules/chess.js" */

/** @type {Record<string, string>} */
const NAMES = { K: "king", Q: "queen", R: "rook", B: "bishop", N: "knight", P: "pawn" };

/** @implements {Board<ChessPosition>} */
export class ChessBoard {
  help = "Choose a piece with a dot, then the piece that it captures.";
  smallestCell = 28;
  /** @type {Control<ChessPosition>[]} */
  controls = [];
  /** @type {Cell | undefined} */
  #selected;
  /** @type {Puzzle<ChessData>} */
  #puzzle;

  /** @param {Puzzle<ChessData>} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.start = ChessPosition.start(puzzle.data);
  }

  /** @returns {void} */
  beginTurn() {
    this.#selected = undefined;
  }

  /**
   * @param {ChessPosition} position
   * @param {Cell} cell
   * @returns {Outcome}
   */
  choose(position, cell) {
    const [mover, piece] = [position.at(this.#selected), position.at(cell)];
    if (!piece || piece === mover) {
      this.#selected = undefined;
      return { spoken: "No piece is selected." };
    }
    const fault = mover && position.faultOf(mover, piece);
    if (mover && !fault) {
      return { move: moveBetween(mover.cell, cell) };
    }
    const victims = position.pieces.filter((victim) => !position.faultOf(piece, victim));
    if (victims.length > 0) {
      this.#selected = cell;
      return {
        spoken: `The ${this.#nameOf(piece)} can capture: ${victims.map((victim) => this.#nameOf(victim)).join(", ")}.`,
      };
    }
    if (!mover) {
      return { message: `The ${this.#nameOf(piece)} cannot capture now.` };
    }
    const why =
      fault === "blocked" ? ": another piece is in the way" : fault === "side" ? ", which is on its own side" : "";
    return { message: `The ${this.#nameOf(mover)} cannot capture the ${this.#nameOf(piece)}${why}.` };
  }

  /**
   * @param {ChessPosition} position
   * @param {string} [hinted]
   * @returns {Picture}
   */
  picture(position, hinted) {
    const moves = position.legal().map(cellsOf);
    /** @type {(art: string, cell: Cell) => Sprite} */
    const guide = (art, cell) => ({ id: `${art}${cell}`, art, at: this.#centreOf(cell), style: "guide" });
    const guides = this.#selected
      ? [
          guide("selected", this.#selected),
          ...moves.filter(([from]) => sameCell(from, this.#selected)).map(([, to]) => guide("target", to)),
        ]
      : position.pieces
          .filter(({ cell }) => moves.some(([from]) => sameCell(from, cell)))
          .map(({ cell }) => guide("movable", cell));
    const sprites = [...position.pieces.flatMap((piece) => this.#spritesOf(piece)), ...guides];
    return { sprites, lines: hinted ? [this.#arrowOf(hinted)] : [] };
  }

  /**
   * @param {ChessPosition} before
   * @param {string} move
   * @returns {Frame[]}
   */
  frames(before, move) {
    const [mover, victim] = before.piecesOf(move);
    const pieces = before.pieces.map((piece) => (piece === mover ? { ...mover, cell: victim.cell } : piece));
    return [{ sprites: pieces.flatMap((piece) => this.#spritesOf(piece)), milliseconds: 200 }];
  }

  /**
   * @param {ChessPosition} position
   * @param {Cell} cell
   * @returns {string}
   */
  cellText(position, cell) {
    const piece = position.at(cell);
    const side = piece && position.rules === "melee" ? (piece.black ? "black " : "white ") : "";
    const left =
      piece && position.rules === "solo" ? `, ${counted(SOLO_CAPTURES - piece.captures, "capture")} left` : "";
    return `${this.#squareOf(cell)}: ${side}${piece ? NAMES[piece.type] : "empty"}${left}`;
  }

  /**
   * @param {ChessPosition} position
   * @returns {string}
   */
  goalText({ pieces, rules, blackToMove }) {
    return `${counted(pieces.length, "piece")} left${rules === "melee" ? ` · ${blackToMove ? "Black" : "White"} to move` : ""}`;
  }

  /**
   * @param {ChessPosition} position
   * @param {string} move
   * @returns {string}
   */
  hintText(position, move) {
    const [mover, victim] = position.piecesOf(move);
    return `Capture the ${this.#nameOf(victim)} with the ${this.#nameOf(mover)}.`;
  }

  /**
   * @param {ChessPosition} before
   * @param {string} move
   * @returns {string}
   */
  moveText(before, move) {
    const [mover, victim] = before.piecesOf(move);
    return `The ${NAMES[mover.type]} captures the ${this.#nameOf(victim)}. ${this.goalText(before.play(move))}.`;
  }

  /**
   * @param {Cell} cell
   * @returns {string}
   */
  #squareOf([row, column]) {
    return this.#puzzle.data.contest
      ? `${String.fromCharCode(64 + row)}${column}`
      : `${String.fromCharCode(96 + column)}${row}`;
  }

  /**
   * @param {Piece} piece
   * @returns {string}
   */
  #nameOf({ type, cell }) {
    return `${NAMES[type]} on ${this.#squareOf(cell)}`;
  }

  /**
   * @param {Cell} cell
   * @returns {Point}
   */
  #centreOf([row, column]) {
    return [column - 0.5, this.#puzzle.rows - row + 0.5];
  }

  /**
   * @param {Piece} piece
   * @returns {Sprite[]}
   */
  #spritesOf({ id, type, black, cell, captures }) {
    const at = this.#centreOf(cell);
    const badge = this.start.rules === "solo" ? [{ id: `badge${id}`, art: `captures-${captures}`, at }] : [];
    return [{ id: `piece${id}`, art: `${black ? "black" : "white"}-${type}`, at }, ...badge];
  }

  /**
   * @param {string} move
   * @returns {Line}
   */
  #arrowOf(move) {
    const [[fromX, fromY], [toX, toY]] = cellsOf(move).map((cell) => this.#centreOf(cell));
    const margin = 0.25 / Math.hypot(toX - fromX, toY - fromY);
    return {
      style: "arrow",
      points: [margin, 1 - margin].map((share) => [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share]),
    };
  }
}
