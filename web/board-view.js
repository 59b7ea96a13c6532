// Draws any game's pictures with the window's artwork. A grid of cells lies over them, for taps and screen readers.
import { html, svg } from "player/dom.js";
import { msg } from "player/words.js";

const DARK = matchMedia("(prefers-color-scheme: dark)");
const STILL = matchMedia("(prefers-reduced-motion: reduce)");
const SETTLE_MILLISECONDS = 140;
/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Scenery} scenery
 * @returns {SVGElement}
 */
function layerOf(scenery) {
  return svg("g", {}, ...scenery.map(([art, x, y]) => svg("use", { href: `#art-${art}`, x: `${x}`, y: `${y}` })));
}

/**
 * @param {Line} line
 * @returns {SVGElement}
 */
function pathOf({ points, style }) {
  let path = `M${points.join("L")}`;
  if (style === "arrow") {
    const [[fromX, fromY], [x, y]] = points.slice(-2);
    const [left, right] = [-0.55, 0.55].map((spread) => {
      const angle = Math.atan2(fromY - y, fromX - x) + spread;
      return [x + 0.22 * Math.cos(angle), y + 0.22 * Math.sin(angle)];
    });
    path += `M${left}L${x},${y}L${right}`;
  }
  return svg("path", { class: style, d: path });
}

export class BoardView {
  /** @type {Puzzle} */
  #puzzle;
  /** @type {Map<string, SVGElement>} */
  #sprites = new Map();
  /** @type {Map<HTMLElement, Cell>} Row by row, from the top. */
  #cells = new Map();
  #definitions = svg("defs");
  #underlay = svg("g");
  #spriteLayer = svg("g");
  #overlay = svg("g");
  #closed = new AbortController();
  /** @type {Frame[]} */
  #frames = [];
  /** @type {HTMLElement} */
  element;

  /**
   * @param {Puzzle} puzzle
   * @param {Artwork} art
   * @param {(cell: Cell) => void} onChoose
   */
  constructor(puzzle, art, onChoose) {
    this.#puzzle = puzzle;
    const [left, top, width, height] = puzzle.extent;
    const grid = html("div", { role: "grid", "aria-label": msg("Board") });
    const right = left + width - puzzle.columns;
    const bottom = top + height - puzzle.rows;
    grid.style.inset = [-top / height, right / width, bottom / height, -left / width]
      .map((share) => `${share * 100}%`)
      .join(" ");
    for (let y = 0; y < puzzle.rows; y += 1) {
      const row = grid.appendChild(html("div", { role: "row" }));
      for (let x = 0; x < puzzle.columns; x += 1) {
        /** @type {Cell} */
        const cell = [puzzle.rowOneAtBottom ? puzzle.rows - y : y + 1, x + 1];
        const element = row.appendChild(html("div", { role: "gridcell", tabindex: x + y === 0 ? "0" : "-1" }));
        element.addEventListener("click", () => onChoose(cell));
        element.addEventListener("focus", () =>
          this.#cells.forEach((_, other) => (other.tabIndex = other === element ? 0 : -1)),
        );
        this.#cells.set(element, cell);
      }
    }
    const layers = [layerOf(puzzle.below), this.#underlay, layerOf(puzzle.above), this.#spriteLayer, this.#overlay];
    const picture = svg(
      "svg",
      { viewBox: puzzle.extent.join(" "), "aria-hidden": "true" },
      this.#definitions,
      ...layers,
    );
    this.element = html(
      "div",
      { class: "viewport", style: `--shape: ${width / height}; --cells: ${width}` },
      html("div", { class: "board" }, picture, grid),
    );
    this.#loadArt(art);
    DARK.addEventListener("change", () => this.#loadArt(art), { signal: this.#closed.signal });
  }

  /** @returns {boolean} */
  get animating() {
    return this.#frames.length > 0;
  }

  /** @returns {void} */
  close() {
    this.#closed.abort();
    this.skipAnimation();
  }

  /**
   * @param {Picture} picture
   * @param {Cell[]} marked
   * @param {number} milliseconds How long sprites take to reach their places.
   * @returns {void}
   */
  show({ sprites, lines = [], focus }, marked, milliseconds = SETTLE_MILLISECONDS) {
    this.#spriteLayer.style.setProperty("--pace", `${milliseconds}ms`);
    this.#placeSprites(sprites);
    /** @type {(wanted: Line["style"]) => SVGElement[]} */
    const paths = (wanted) => lines.filter(({ style }) => style === wanted).map(pathOf);
    const [tint, border] = this.#regionsOf(marked);
    this.#underlay.replaceChildren(tint, ...paths("trail"));
    this.#overlay.replaceChildren(border, ...paths("arrow"));
    if (focus) {
      requestAnimationFrame(() => this.#keepInView(focus));
    }
  }

  /**
   * @param {(cell: Cell) => string} textOf
   * @returns {void}
   */
  describe(textOf) {
    this.#cells.forEach((cell, element) => (element.ariaLabel = textOf(cell)));
  }

  /**
   * @param {Frame[]} frames
   * @param {(caption: string) => void} onCaption
   * @returns {Promise<void>}
   */
  async animate(frames, onCaption) {
    const waiting = (this.#frames = STILL.matches ? [] : [...frames]);
    for (; waiting.length > 0; waiting.shift()) {
      const [frame] = waiting;
      this.show(frame, [], frame.milliseconds);
      if (frame.caption) {
        onCaption(frame.caption);
      }
      await new Promise((resolve) => setTimeout(resolve, frame.milliseconds));
    }
  }

  /** @returns {void} */
  skipAnimation() {
    this.#frames.length = 0;
  }

  /**
   * Moves the focus among the cells, or chooses one. Returns whether it took the key.
   * @param {KeyboardEvent} event
   * @returns {boolean}
   */
  pressKey({ key, target }) {
    const elements = [...this.#cells.keys()];
    const index = elements.findIndex((element) => element === target);
    const step = ARROWS[key];
    if (index >= 0 && step) {
      const { columns } = this.#puzzle;
      const column = Math.min(Math.max((index % columns) + step[0], 0), columns - 1);
      elements[index - (index % columns) + step[1] * columns + column]?.focus();
    } else if (index >= 0 && (key === "Enter" || key === " ")) {
      elements[index].click();
    } else {
      return false;
    }
    return true;
  }

  /**
   * @param {Artwork} art
   * @returns {void}
   */
  #loadArt(art) {
    const { below, above } = this.#puzzle;
    const scenery = new Set([...below, ...above].map(([name]) => name));
    // Scenery is numbered, since each board has its own. The named sprites are few.
    this.#definitions.innerHTML = Object.entries(art)
      .filter(([name]) => scenery.has(name) || !/^(\d|icon-)/.test(name))
      .map(([name, [light, dark]]) => `<g id="art-${name}">${(DARK.matches && dark) || light}</g>`)
      .join("");
  }

  /**
   * @param {Sprite[]} sprites
   * @returns {void}
   */
  #placeSprites(sprites) {
    const gone = this.#sprites;
    this.#sprites = new Map();
    for (const { id, art, at, angle = 0, scale = 1, style = "" } of sprites) {
      const element = gone.get(id) ?? this.#spriteLayer.appendChild(svg("use"));
      gone.delete(id);
      this.#sprites.set(id, element);
      element.setAttribute("href", `#art-${art}`);
      element.setAttribute("class", `sprite ${style}`);
      element.style.transform = `translate(${at[0]}px, ${at[1]}px) rotate(${angle}deg) scale(${scale})`;
    }
    for (const element of gone.values()) {
      element.classList.add("gone");
      setTimeout(() => element.remove(), SETTLE_MILLISECONDS);
    }
  }

  /**
   * The cells' tint, and the border round each region of them.
   * @param {Cell[]} cells
   * @returns {SVGElement[]}
   */
  #regionsOf(cells) {
    const { rows, rowOneAtBottom } = this.#puzzle;
    const corners = cells.map(([row, column]) => [column - 1, rowOneAtBottom ? rows - row : row - 1]);
    const inside = new Set(corners.map(String));
    const sides = corners.flatMap(([x, y]) => [
      inside.has(`${x},${y - 1}`) ? "" : `M${x},${y}h1`,
      inside.has(`${x},${y + 1}`) ? "" : `M${x},${y + 1}h1`,
      inside.has(`${x - 1},${y}`) ? "" : `M${x},${y}v1`,
      inside.has(`${x + 1},${y}`) ? "" : `M${x + 1},${y}v1`,
    ]);
    return [
      svg("path", { class: "marked", d: corners.map((corner) => `M${corner}h1v1h-1z`).join("") }),
      svg("path", { class: "mark", d: sides.join("") }),
    ];
  }

  /**
   * @param {Point} point
   * @returns {void}
   */
  #keepInView([x, y]) {
    const [left, top, width, height] = this.#puzzle.extent;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.element;
    this.element.scrollTo(
      ((x - left) / width) * scrollWidth - clientWidth / 2,
      ((y - top) / height) * scrollHeight - clientHeight / 2,
    );
  }
}
