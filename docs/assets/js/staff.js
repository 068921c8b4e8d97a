// Engraves a staff once it comes into view, and again whenever its width changes. Until then it is a list of notes.

import { element } from "./dom.js";
import { engrave } from "./engraving.js";
import { vendorUrl } from "./urls.js";

/** @type {Promise<void> | undefined} */
let loading;
/** The staves on the page, and the width at which each was last drawn. @type {Map<HTMLElement, number>} */
const widths = new Map();

const approaching = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    // If VexFlow can't be fetched the list of notes stays, and the next staff to come into view tries again.
    loadVexFlow().then(() => resizing.observe(target), () => loading = undefined);
  }
}, { rootMargin: "300px" });

// Drawing changes a staff's height, so it waits for the next frame rather than upset the observer.
const resizing = new ResizeObserver((entries) => {
  requestAnimationFrame(() => entries.forEach(({ target }) => target instanceof HTMLElement && draw(target)));
});

/** @param {ParentNode} scope */
export function watchStaves(scope) {
  for (const staff of widths.keys()) {
    if (staff.isConnected) continue;
    widths.delete(staff);
    approaching.unobserve(staff);
    resizing.unobserve(staff);
  }
  /** @type {NodeListOf<HTMLElement>} */
  const staves = scope.querySelectorAll("[data-gaai-staff]");
  for (const staff of staves) {
    if (!widths.has(staff)) widths.set(staff, 0);
    approaching.observe(staff);
  }
}

/** @param {HTMLElement} staff */
function draw(staff) {
  const width = staff.clientWidth;
  if (!width || width === widths.get(staff)) return;
  widths.set(staff, width);
  engrave(staff, width);
}

function loadVexFlow() {
  return loading ??= new Promise((resolve, reject) => {
    const script = element("script", { src: vendorUrl("vexflow") });
    script.onload = resolve;
    script.onerror = reject;
    document.head.append(script);
  }).then(async () => {
    // VexFlow measures its glyphs, so its font must be in before anything is drawn.
    await document.fonts.load("30px Bravura", "\ue050");
    addEventListener("beforeprint", () => [...widths.keys()].forEach(draw));
  });
}
