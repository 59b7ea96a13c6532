// One puzzle in play: its moves, what is known of the win, and how far the hint has gone. It draws nothing.
import { Adviser } from "player/adviser.js";
import { progressOf, saveProgress } from "player/progress.js";

const LIVE_MILLISECONDS = 3000;
const HINT_MILLISECONDS = 10_000;

export class Game {
  /** @type {Puzzle} */
  #puzzle;
  /** @type {Adviser} */
  #adviser;
  /** @type {() => void} */
  #onAdvice;
  /** @type {Position[]} The start, and the position after each move. */
  #line;
  #search = new AbortController();
  /** How many times a hint was asked for in this turn, and how many of those have been counted. */
  #asked = 0;
  #counted = 0;
  /** @type {Hint | undefined} */
  #hint;
  /** @type {string[]} */
  moves = [];
  hints = 0;
  thinking = false;

  /**
   * It begins where it was left.
   * @param {Puzzle} puzzle
   * @param {Board} board
   * @param {() => void} onAdvice
   */
  constructor(puzzle, board, onAdvice) {
    this.#puzzle = puzzle;
    this.#adviser = new Adviser(puzzle.hints, board.wantsShortest ?? false);
    this.#onAdvice = onAdvice;
    this.#line = [board.start];
    const saved = progressOf(puzzle);
    this.hints = saved.hints;
    for (const move of saved.moves) {
      if (!this.position.legal().includes(move)) {
        break;
      }
      this.moves.push(move);
      this.#line.push(this.position.play(move));
    }
    this.#beginTurn();
  }

  /** @returns {Position} */
  get position() {
    return this.#line[this.#line.length - 1];
  }

  /** @returns {boolean} */
  get lost() {
    return !this.position.won() && (this.#hint ? this.#hint.move === undefined : this.position.legal().length === 0);
  }

  /** @returns {boolean} Whether a hint was asked for, and the search has given none. */
  get unanswered() {
    return this.#asked > 0 && !this.#hint;
  }

  /** @returns {Reason[]} The stages of the hint before its move. */
  get #reasons() {
    return [this.#hint?.where, this.#hint?.why].filter((reason) => reason !== undefined);
  }

  /** @returns {Reason | undefined} For the hint's stage, or for the loss. */
  get reason() {
    return this.lost ? this.#hint?.why : this.#reasons[this.#asked - 1];
  }

  /** @returns {boolean} */
  get hasMoreReasons() {
    return this.#asked < this.#reasons.length;
  }

  /** @returns {string | undefined} */
  get hintedMove() {
    return this.#asked > this.#reasons.length ? this.#hint?.move : undefined;
  }

  /**
   * @param {string} move
   * @returns {void}
   */
  play(move) {
    this.moves.push(move);
    this.#line.push(this.position.play(move));
    this.#beginTurn();
  }

  /**
   * @param {number} count How many moves to keep.
   * @returns {void}
   */
  takeBackTo(count) {
    this.hints = count === 0 && this.position.won() ? 0 : this.hints;
    this.moves.splice(count);
    this.#line.splice(count + 1);
    this.#beginTurn();
  }

  /** @returns {void} */
  askForHint() {
    if (!this.position.won() && !this.lost) {
      this.#asked = this.#hint ? this.#asked + 1 : 1;
      this.#advise(HINT_MILLISECONDS);
    }
  }

  /** @returns {Promise<number | undefined>} How many moves are known to keep the win. Nothing if it was stopped. */
  async lastWinningPoint() {
    const { signal } = this.#search;
    let count = this.moves.length - 1;
    while (count > 0 && !signal.aborted) {
      if ((await this.#adviser.advise(this.#line.slice(0, count + 1), signal, LIVE_MILLISECONDS / 10))?.move) {
        break;
      }
      count -= 1;
    }
    return signal.aborted ? undefined : count;
  }

  /** @returns {void} */
  stop() {
    this.#search.abort();
    this.#search = new AbortController();
    this.thinking = false;
  }

  /** @returns {void} */
  #beginTurn() {
    this.stop();
    this.#hint = undefined;
    this.#asked = this.#counted = 0;
    this.#save();
    if (!this.position.won()) {
      this.#advise(LIVE_MILLISECONDS);
    }
  }

  /**
   * @param {number} milliseconds
   * @returns {Promise<void>}
   */
  async #advise(milliseconds) {
    this.stop();
    const { signal } = this.#search;
    this.thinking = true;
    const hint = await this.#adviser.advise([...this.#line], signal, milliseconds);
    if (signal.aborted) {
      return;
    }
    this.thinking = false;
    this.#hint = hint;
    const shown = hint?.move === undefined ? 0 : Math.min(this.#asked, this.#reasons.length + 1);
    if (shown > this.#counted) {
      this.hints += shown - this.#counted;
      this.#counted = shown;
      this.#save();
    }
    this.#onAdvice();
  }

  /** @returns {void} */
  #save() {
    saveProgress(this.#puzzle, { moves: this.moves, hints: this.hints, solved: this.position.won() });
  }
}
