// Small helpers for building the page. Strings always go in as text.

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Partial<HTMLElementTagNameMap[Name]>} properties
 * @param {...(Node | string)} children
 */
export function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => void} onclick */
export function button(label, onclick) {
  return element("button", { type: "button", className: "gaai-action", onclick }, label);
}
