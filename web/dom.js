// Makes elements. Text is only ever added as text, so that nothing in a name or a note can become markup.

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Node[]} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {T}
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

/**
 * Nothing for an empty text.
 * @param {string} text
 * @param {string} style
 * @returns {HTMLElement[]}
 */
export function paragraph(text, style) {
  return text === "" ? [] : [html("p", { class: style }, text)];
}

/**
 * @param {Artwork} art
 * @param {string} name
 * @returns {HTMLElement}
 */
export function icon(art, name) {
  const element = html("span", { class: "icon", "aria-hidden": "true" });
  element.innerHTML = art[`icon-${name}`][0];
  return element;
}

/**
 * @param {() => void} action
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
export function button(action, ...children) {
  const element = html("button", { type: "button" }, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * A link to a puzzle by its index, or to the contents. It leaves the following to main.js.
 * @param {number | undefined} index
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
export function link(index, ...children) {
  const hash = index === undefined ? "#contents" : `#${index + 1}`;
  const element = html("a", { class: "button", href: hash }, ...children);
  element.addEventListener("click", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      dispatchEvent(new CustomEvent("follow", { detail: hash }));
    }
  });
  return element;
}
