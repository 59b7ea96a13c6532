// The screen of one puzzle: its board, its buttons and what it says.
import { BoardView } from "player/board-view.js";
import { CascadeBoard } from "player/boards/cascade.js";
import { ChessBoard } from "player/boards/chess.js";
import { MazeBoard } from "player/boards/maze.js";
import { NazoBoard } from "player/boards/nazo.js";
import { button, html, icon, link, paragraph } from "player/dom.js";
import { Game } from "player/game.js";
import { nextUnsolved } from "player/progress.js";
import { joinSentences, msg, msgPlural } from "player/words.js";

const BOARDS = { chess: ChessBoard, maze: MazeBoard, cascade: CascadeBoard, nazo: NazoBoard };

/**
 * @param {Puzzle} puzzle
 * @returns {Board}
 */
export function boardOf(puzzle) {
  return new BOARDS[/** @type {keyof BOARDS} */ (puzzle.kind)](/** @type {Puzzle<never>} */ (puzzle));
}

/**
 * @param {Pack} pack
 * @param {number} index
 * @param {boolean} hasContents
 * @returns {HTMLElement}
 */
function headerOf(pack, index, hasContents) {
  const { title, chapter } = pack.puzzles[index];
  /** @type {(target: number | undefined, picture: string, label: string) => HTMLElement[]} */
  const way = (target, picture, label) =>
    hasContents && (target === undefined || target in pack.puzzles)
      ? [link(target, icon(pack.art, picture), html("span", { class: "unseen" }, label))]
      : [];
  const about = (hasContents ? [chapter, pack.title] : [pack.author]).filter((part) => part !== "").join(" · ");
  return html(
    "header",
    {},
    ...way(undefined, "home", msg("All puzzles")),
    html("div", {}, html("h1", { tabindex: "-1" }, hasContents ? title : pack.title), ...paragraph(about, "muted")),
    ...way(index - 1, "back", msg("Previous puzzle")),
    ...way(index + 1, "forward", msg("Next puzzle")),
  );
}

/** @returns {HTMLElement} */
function confetti() {
  const pieces = Array.from({ length: 48 }, (_, index) =>
    html("i", {
      style:
        `left: ${Math.random() * 100}%; --drift: ${Math.random() * 8 - 4}rem; ` +
        `background: hsl(${index * 47} 75% 60%); animation-delay: ${Math.random() * 0.6}s`,
    }),
  );
  return html("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
}

export class GameScreen {
  /** @type {Pack} */
  #pack;
  /** @type {number} */
  #index;
  /** @type {Board} */
  #board;
  /** @type {BoardView} */
  #view;
  /** @type {Game} */
  #game;
  /** @type {HTMLElement[]} The buttons that need a move to have been made. */
  #takeBack;
  /** @type {HTMLElement} */
  #hint;
  #goal = html("p", { class: "goal" });
  #unseen = html("p", { class: "unseen" });
  #message = html("p", { class: "message" });
  #offer = html("div", { class: "row" });
  #voice = html("p", { class: "unseen", role: "status" });
  /** What a screen reader is told before the message, and why a tap did nothing. */
  #spoken = "";
  #complaint = "";
  /** @type {HTMLElement} */
  element;

  /**
   * @param {Pack} pack
   * @param {number} index
   * @param {boolean} hasContents
   */
  constructor(pack, index, hasContents) {
    const puzzle = pack.puzzles[index];
    const { art } = pack;
    this.#pack = pack;
    this.#index = index;
    this.#board = boardOf(puzzle);
    this.#view = new BoardView(puzzle, art, (cell) => this.#act((position) => this.#board.choose(position, cell)));
    this.#game = new Game(puzzle, this.#board, () => this.#show());
    this.#takeBack = [
      button(() => this.#goBackTo(this.#game.moves.length - 1), icon(art, "undo"), msg("Undo")),
      button(() => this.#goBackTo(0), icon(art, "restart"), msg("Restart")),
    ];
    this.#hint = button(() => this.#askForHint(), icon(art, "hint"), msg("Hint"));
    const panel = html(
      "div",
      { class: "panel" },
      html("div", { class: "row" }, ...this.#board.controls.map((control) => this.#buttonOf(control))),
      html("div", { class: "row" }, ...this.#takeBack, this.#hint),
      this.#message,
      this.#offer,
      ...paragraph(puzzle.lesson, "lesson"),
      ...paragraph(puzzle.rule, "rule"),
      ...paragraph(this.#board.help, "muted"),
      ...paragraph(puzzle.notes, "prose").map((notes) => html("details", {}, html("summary", {}, msg("Notes")), notes)),
    );
    const header = headerOf(pack, index, hasContents);
    this.element = html(
      "div",
      { class: "game" },
      header,
      this.#goal,
      this.#unseen,
      this.#view.element,
      panel,
      this.#voice,
    );
    this.#view.element.style.setProperty("--smallest", `${this.#board.smallestCell}px`);
    this.#board.beginTurn?.(this.#game.position);
    this.#show();
  }

  /** @returns {void} */
  close() {
    this.#game.stop();
    this.#view.close();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  pressKey(event) {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    const control = modified ? undefined : this.#board.controls.find(({ keys }) => keys.includes(key));
    if (control) {
      if (!event.repeat) {
        this.#act((position) => control.act(position));
      }
    } else if (key === (modified ? "z" : "Backspace")) {
      this.#goBackTo(this.#game.moves.length - 1);
    } else if (!modified && key === "h") {
      this.#askForHint();
    } else if (modified || !this.#view.pressKey(event)) {
      return;
    }
    event.preventDefault();
  }

  /**
   * @param {Control<Position>} control
   * @returns {HTMLElement}
   */
  #buttonOf(control) {
    const picture = icon(this.#pack.art, control.icon);
    picture.style.transform = `rotate(${90 * (control.turns ?? 0)}deg) scaleX(${control.mirrored ? -1 : 1})`;
    const element = button(() => this.#act((position) => control.act(position)), picture);
    element.ariaLabel = element.title = control.label;
    return element;
  }

  /**
   * @param {(position: Position) => Outcome} action
   * @returns {Promise<void>}
   */
  async #act(action) {
    const before = this.#game.position;
    this.#view.skipAnimation();
    const { move, message = "", spoken = "" } = before.legal().length > 0 ? action(before) : {};
    this.#complaint = message;
    this.#spoken = move === undefined ? spoken : this.#board.moveText(before, move);
    if (move !== undefined) {
      const frames = this.#board.frames(before, move);
      this.#game.play(move);
      this.#board.beginTurn?.(this.#game.position);
      this.#say("", "");
      this.element.ariaBusy = "true";
      await this.#view.animate(frames, (caption) => (this.#goal.textContent = caption));
    }
    this.#show();
    if (move !== undefined && this.#game.position.won()) {
      this.element.querySelector(".confetti")?.remove();
      this.element.append(confetti());
      this.#offer.querySelector("a")?.focus({ preventScroll: true });
    }
  }

  /**
   * @param {number | undefined} count
   * @returns {void}
   */
  #goBackTo(count) {
    if (count !== undefined && count >= 0 && count < this.#game.moves.length) {
      this.#view.skipAnimation();
      this.#game.takeBackTo(count);
      this.#board.beginTurn?.(this.#game.position);
      this.#complaint = "";
      const goal = this.#board.goalText(this.#game.position);
      this.#spoken = count === 0 ? msg("At the start. {0}.", goal) : msg("After move {0}. {1}.", count, goal);
      this.#show();
    }
  }

  /** @returns {void} */
  #askForHint() {
    this.#view.skipAnimation();
    this.#complaint = this.#spoken = "";
    this.#game.askForHint();
    this.#show();
  }

  /** @returns {void} */
  #show() {
    if (this.#view.animating) {
      return; // No text may give a move's result before the board does.
    }
    this.element.ariaBusy = "false";
    const game = this.#game;
    const { position, reason, hintedMove } = game;
    this.#view.show(this.#board.picture(position, hintedMove), reason?.cells ?? []);
    this.#view.describe((cell) => this.#board.cellText(position, cell));
    this.#goal.textContent = position.won() ? msg("Solved!") : this.#board.goalText(position);
    this.#unseen.textContent = this.#board.unseenText?.(position) ?? "";
    this.#takeBack.forEach((element) => (element.ariaDisabled = String(game.moves.length === 0)));
    this.#hint.ariaDisabled = String(position.won() || game.lost);
    if (position.won()) {
      this.#sayWin();
    } else if (game.lost) {
      const fact =
        position.legal().length > 0
          ? msg("There is no way to win from here.")
          : reason
            ? ""
            : msg("There are no moves left.");
      this.#say(joinSentences(this.#complaint, fact, reason?.text), "bad", this.#wayBack());
    } else if (this.#complaint !== "") {
      this.#say(this.#complaint, "");
    } else if (hintedMove !== undefined) {
      this.#say(this.#board.hintText(position, hintedMove), "");
    } else if (reason) {
      this.#say(
        joinSentences(reason.text, game.hasMoreReasons ? msg("Ask again for why.") : msg("Ask again for the move.")),
        "",
      );
    } else if (game.unanswered && !game.thinking) {
      this.#say(msg("The search stopped before it found a way on. There may still be one."), "", this.#wayBack());
    } else {
      this.#say(game.unanswered ? msg("Thinking…") : "", "");
    }
  }

  /** @returns {HTMLElement} */
  #wayBack() {
    return button(async () => {
      this.#goBackTo(await this.#game.lastWinningPoint());
      this.#hint.focus({ preventScroll: true });
    }, msg("Back to a winning position"));
  }

  /** @returns {void} */
  #sayWin() {
    const { moves, hints } = this.#game;
    const next = nextUnsolved(this.#pack, this.#index);
    const inPack = this.#pack.puzzles.length > 1;
    const text = joinSentences(
      hints > 0 ? msgPlural("Solved, with {0} hint.", "Solved, with {0} hints.", hints) : msg("Solved, with no hints."),
      this.#board.winText?.(moves.length),
      inPack && next === undefined ? msg("You have solved all {0}!", this.#pack.puzzles.length) : undefined,
    );
    const onward = inPack ? link(next, next === undefined ? msg("See them all") : msg("Next")) : undefined;
    onward?.classList.add("primary");
    this.#say(text, "good", onward);
  }

  /**
   * @param {string} text
   * @param {string} tone
   * @param {HTMLElement} [offer]
   * @returns {void}
   */
  #say(text, tone, offer) {
    this.#message.textContent = text;
    this.#message.className = `message ${tone}`;
    if (this.#offer.textContent !== (offer?.textContent ?? "")) {
      this.#offer.replaceChildren(...(offer ? [offer] : []));
    }
    const speech = joinSentences(this.#spoken, text);
    if (this.#voice.textContent !== speech) {
      this.#voice.textContent = speech;
    }
  }
}
