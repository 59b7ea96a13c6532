// Knows whether a position can still be won, and how. The library's hints cover the likeliest positions, and a plain
// search covers the rest.
import { msg } from "player/words.js";

const SLICE_MILLISECONDS = 12;
const BY_TRYING = { text: msg("We know the next move only by trying."), cells: [] };

/** @typedef {{position: Position, move?: string, parent?: SearchNode}} SearchNode */

export class Adviser {
  /** @type {Map<string, Hint>} */
  #hints;
  /** @type {boolean} */
  #shortest;

  /**
   * @param {Record<string, Hint>} hints
   * @param {boolean} shortest
   */
  constructor(hints, shortest) {
    this.#hints = new Map(Object.entries(hints));
    this.#shortest = shortest;
  }

  /**
   * For the last position of a game, which has not been won. Nothing if the search was stopped.
   * @param {Position[]} line
   * @param {AbortSignal} stop
   * @param {number} milliseconds
   * @returns {Promise<Hint | undefined>}
   */
  async advise(line, stop, milliseconds) {
    const position = line[line.length - 1];
    // A reason for a loss speaks of the move that lost, so it does not fit later ones.
    if (line.slice(0, -1).some((earlier) => this.#isLost(earlier))) {
      return {};
    }
    if (!this.#hints.has(position.key())) {
      await this.#search(position, stop, performance.now() + milliseconds);
    }
    return this.#hints.get(position.key());
  }

  /**
   * @param {Position} position
   * @returns {boolean}
   */
  #isLost(position) {
    const hint = this.#hints.get(position.key());
    return hint !== undefined && hint.move === undefined;
  }

  /**
   * @param {Position} start
   * @param {AbortSignal} stop
   * @param {number} deadline
   * @returns {Promise<void>}
   */
  async #search(start, stop, deadline) {
    /** @type {SearchNode[]} */
    const open = [{ position: start }];
    const seen = new Set([start.key()]);
    let pause = performance.now() + SLICE_MILLISECONDS;
    for (let node; (node = this.#shortest ? open.shift() : open.pop());) {
      for (const move of node.position.legal()) {
        const child = { position: node.position.play(move), move, parent: node };
        const key = child.position.key();
        const known = this.#hints.get(key);
        if (child.position.won() || (known?.move !== undefined && !this.#shortest)) {
          this.#rememberWay(child);
          return;
        }
        if (!seen.has(key) && (known === undefined || known.move !== undefined)) {
          seen.add(key);
          open.push(child);
        }
      }
      if (performance.now() > pause) {
        await new Promise((resolve) => setTimeout(resolve));
        pause = performance.now() + SLICE_MILLISECONDS;
        if (stop.aborted || pause > deadline) {
          return;
        }
      }
    }
    this.#hints.set(start.key(), {});
  }

  /**
   * @param {SearchNode} end
   * @returns {void}
   */
  #rememberWay(end) {
    for (let node = end; node.parent; node = node.parent) {
      const key = node.parent.position.key();
      this.#hints.set(key, this.#hints.get(key) ?? { move: node.move, why: BY_TRYING });
    }
  }
}
