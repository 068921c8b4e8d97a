// The reader's choice of instrument and hand. Each is an attribute of the page, which the style sheet follows.

/** @type {Record<string, string[]>} each preference's values, the default first */
const CHOICES = { instrument: ["keyboard", "fretboard"], hand: ["right", "left"] };
const page = document.documentElement;

/** Apply what was chosen on other pages. */
export function restorePreferences() {
  for (const [name, values] of Object.entries(CHOICES)) {
    const value = remembered(name);
    page.setAttribute(`data-gaai-${name}`, values.find((each) => each === value) ?? values[0]);
  }
  showPreferences(document);
}

/** Choose a button's value. A button that stands alone, pressed again, goes back to the default.
 * @param {HTMLButtonElement} button */
export function prefer({ name, value, parentElement }) {
  const undo = parentElement?.childElementCount === 1 && current(name) === value;
  const chosen = undo ? CHOICES[name][0] : value;
  page.setAttribute(`data-gaai-${name}`, chosen);
  showPreferences(document);
  try {
    localStorage.setItem(`gaai-${name}`, chosen);
  } catch {
    // Storage is blocked or full: the choice holds for this page alone.
  }
}

/** @param {ParentNode} scope */
export function showPreferences(scope) {
  /** @type {NodeListOf<HTMLButtonElement>} */
  const buttons = scope.querySelectorAll("button[data-gaai-prefer]");
  for (const button of buttons) button.setAttribute("aria-pressed", String(current(button.name) === button.value));
}

/** @param {string} name */
function current(name) {
  return page.getAttribute(`data-gaai-${name}`);
}

/** @param {string} name */
function remembered(name) {
  try {
    return localStorage.getItem(`gaai-${name}`);
  } catch {
    return null;
  }
}
