// Unpacks the puzzles, and shows the contents or the puzzle that the address names.
import { contentsOf } from "player/contents.js";
import { GameScreen } from "player/game-screen.js";

/** @returns {Promise<Pack>} */
async function loadPack() {
  const bytes = Uint8Array.from(atob(document.getElementById("pack")?.textContent ?? ""), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

export const pack = await loadPack();
/** @type {GameScreen | undefined} */
let game;

/**
 * @param {string} hash
 * @returns {void}
 */
function show(hash) {
  const hasContents = pack.puzzles.length > 1 || pack.introduction !== "";
  const index = hasContents ? Number(hash.slice(1)) - 1 : 0;
  game?.close();
  game = index in pack.puzzles ? new GameScreen(pack, index, hasContents) : undefined;
  document.title = game && hasContents ? `${pack.puzzles[index].title} · ${pack.title}` : pack.title;
  document.querySelector("main")?.replaceChildren(game?.element ?? contentsOf(pack));
}

/**
 * @param {string} hash
 * @returns {void}
 */
function goTo(hash) {
  show(hash);
  scrollTo(0, 0);
  // Not at the first load, where it would take the focus from the page around an iframe.
  document.querySelector("h1")?.focus({ preventScroll: true });
}

addEventListener("follow", (event) => {
  const hash = /** @type {CustomEvent<string>} */ (event).detail;
  if (top === window) {
    location.hash = hash;
  } else {
    goTo(hash); // An iframe may not be allowed an address, and would fill the history of the page around it.
  }
});
addEventListener("hashchange", () => goTo(location.hash));
addEventListener("keydown", (event) => game?.pressKey(event));
show(location.hash);
