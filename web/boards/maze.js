// How an arrow maze looks and is played.
import { ahead, exitsOf, headingOf, HEADINGS, MazePosition } from "player/rules/maze.js";
import { cellsOf, moveBetween, sameCell } from "player/rules/moves.js";
import { msg, msgPlural } from "player/words.js";

const DIRECTIONS = [msg("up"), msg("right"), msg("down"), msg("left")];
const KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const NO_HEADING = 4;

/** @typedef {{at: Point, angle: number}} Pose */

/**
 * @param {Cell} cell
 * @returns {Point}
 */
function centreOf([row, column]) {
  return [column - 0.5, row - 0.5];
}

/**
 * @param {number[]} headings
 * @returns {string}
 */
function waysText(headings) {
  return headings.map((heading) => DIRECTIONS[heading]).join(msg(" or "));
}

/**
 * The token's way along the route so far.
 * @param {MazePosition} end
 * @returns {Pose[]}
 */
function posesTo(end) {
  /** @type {Pose[][]} */
  const moves = [];
  for (let position = end; position.before; position = position.before) {
    const { cell, before, heading } = position.before;
    const [left, top] = centreOf(cell);
    const path = end.maze.data.paths[before ? heading : NO_HEADING][position.heading];
    moves.push(path.map(([x, y, angle]) => ({ at: [left + x, top + y], angle })));
  }
  const poses = moves.reverse().flat();
  // Each angle is brought near the last, or the token would spin the long way round.
  poses.slice(1).forEach((pose, index) => (pose.angle -= 360 * Math.round((pose.angle - poses[index].angle) / 360)));
  return poses;
}

/**
 * @param {Pose[]} poses
 * @returns {Required<Pick<Picture, "sprites" | "lines">>}
 */
function routeOf(poses) {
  return {
    sprites: poses.slice(-1).map((pose) => ({ id: "token", art: "token", ...pose })),
    lines: poses.length > 0 ? [{ style: "trail", points: poses.map(({ at }) => at) }] : [],
  };
}

/** @implements {Board<MazePosition>} */
export class MazeBoard {
  help = msg("Choose a ringed intersection, or use the arrows.");
  smallestCell = 34;
  wantsShortest = true;
  /** @type {Control<MazePosition>[]} */
  controls = [3, 0, 2, 1].map((heading) => ({
    label: msg("Go {0}", DIRECTIONS[heading]),
    icon: "up",
    turns: heading,
    keys: [KEYS[heading]],
    act: (position) => this.choose(position, ahead(position.cell, heading)),
  }));

  /** @param {Puzzle<MazeData>} puzzle */
  constructor(puzzle) {
    this.start = new MazePosition(puzzle);
  }

  /**
   * @param {MazePosition} position
   * @param {Cell} cell
   * @returns {Outcome}
   */
  choose(position, cell) {
    const move = moveBetween(position.cell, cell);
    return position.legal().includes(move) ? { move } : { message: this.#exitsText(position) };
  }

  /**
   * @param {MazePosition} position
   * @param {string} [hinted]
   * @returns {Picture}
   */
  picture(position, hinted) {
    const poses = posesTo(position);
    const { sprites, lines } = routeOf(poses);
    for (const [, to] of position.legal().map(cellsOf)) {
      sprites.push({ id: `exit${to}`, art: "exit", at: centreOf(to), style: "guide" });
    }
    if (hinted) {
      const next = position.play(hinted);
      const points = posesTo(next)
        .slice(poses.length)
        .map(({ at }) => at);
      const [x, y] = points[points.length - 1];
      const [down, right] = ahead([0, 0], next.heading);
      lines.push({ style: "arrow", points: [...points, [x + 0.35 * right, y + 0.35 * down]] });
    }
    return { sprites, lines, focus: centreOf(position.cell) };
  }

  /**
   * @param {MazePosition} before
   * @param {string} move
   * @returns {Frame[]}
   */
  frames(before, move) {
    const poses = posesTo(before.play(move));
    const known = posesTo(before).length;
    return poses.slice(known).map((_, index) => ({ ...routeOf(poses.slice(0, known + index + 1)), milliseconds: 22 }));
  }

  /**
   * @param {MazePosition} position
   * @param {Cell} cell
   * @returns {string}
   */
  cellText({ maze, cell: here }, cell) {
    const parts = HEADINGS.filter((heading) => exitsOf(maze, cell, heading).length > 0).map((heading) =>
      msg("{0}, then {1}", DIRECTIONS[heading], waysText(exitsOf(maze, cell, heading))),
    );
    parts.unshift(
      ...(sameCell(cell, here) ? [msg("you are here")] : []),
      ...(sameCell(cell, maze.data.goal) ? [msg("goal")] : []),
    );
    return `(${cell}): ${parts.join("; ") || msg("no lines")}`;
  }

  /** @returns {string} */
  goalText() {
    return msg("Follow the lines to the goal at ({0})", this.start.maze.data.goal);
  }

  /**
   * @param {MazePosition} _position
   * @param {string} move
   * @returns {string}
   */
  hintText(_position, move) {
    return msg("Go {0} to ({1}).", DIRECTIONS[headingOf(move)], cellsOf(move)[1]);
  }

  /**
   * @param {MazePosition} before
   * @param {string} move
   * @returns {string}
   */
  moveText(before, move) {
    return this.#exitsText(before.play(move));
  }

  /**
   * @param {number} moves
   * @returns {string}
   */
  winText(moves) {
    const { shortest } = this.start.maze;
    return moves > shortest
      ? msgPlural(
          "Your route took {0} move, and the shortest takes {1}.",
          "Your route took {0} moves, and the shortest takes {1}.",
          moves,
          shortest,
        )
      : msg("No route is shorter.");
  }

  /**
   * @param {MazePosition} position
   * @returns {string}
   */
  #exitsText(position) {
    const ways = waysText(position.legal().map(headingOf));
    return ways === ""
      ? msg("Your line ends at ({0}).", position.cell)
      : msg("From ({0}), your line goes {1}.", position.cell, ways);
  }
}
