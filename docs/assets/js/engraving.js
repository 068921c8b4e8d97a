// Sets a staff out in lines with VexFlow. Python has already chosen every clef, place and accidental.

import { element } from "./dom.js";

/** @typedef {[clef: string, place: string, sign: string, verdict: string | null]} Head */
/** @typedef {[like: string, signs: string[]]} Signature */
/** @typedef {[clefs: string[], signature: Signature, steps: Head[][]]} Notation */
/** A step ready to draw: its words, its VexFlow chord on each clef, and the room that they need.
 * @typedef {{words: HTMLElement, chords: Vex[], tick: Vex, left: number, right: number, width: number}} Column */
/** @typedef {any} Vex an object of VexFlow's, which comes as a plain script, without its types */

// In VexFlow's units, which are pixels: a staff is 40 high.
const STAFF_GAP = 90;
const CLEF_OVERHANG = 17;
const NOTE_OVERHANG = 17;
const BRACE = 14;
const PADDING = 10;
const WORD_GAP = 12;
const MOST_STRETCH = 84;
// A step's words wrap so that this many steps can share a line, but never to less than a long chord symbol.
const STEPS_IN_A_LINE = 4;
const NARROWEST_WORDS = 54;

/** @returns {Vex} */
const vexflow = () => Reflect.get(globalThis, "VexFlow");

/** @param {HTMLElement} staff @param {number} width */
export function engrave(staff, width) {
  /** @type {Notation} */
  const [clefs, signature, steps] = JSON.parse(staff.dataset.gaaiStaff ?? "");
  const words = [...staff.querySelectorAll("li")];
  const opening = Math.max(...staves(clefs, signature, width).map((stave) => stave.getNoteStartX()));
  const room = width - opening;
  const wordWidths = measure(staff, words, Math.max(NARROWEST_WORDS, Math.floor(room / STEPS_IN_A_LINE) - WORD_GAP));
  const columns = steps.map((heads, index) => column(heads, clefs, words[index], wordWidths[index]));
  const drawn = wrap(columns, room).map((line) => {
    const stretch = Math.min((room - total(line)) / line.length, MOST_STRETCH);
    const spaced = line.map((each) => ({ ...each, width: each.width + stretch }));
    return system(spaced, staves(clefs, signature, opening + total(spaced) - 1), opening);
  });
  staff.replaceChildren(...drawn);
}

/** The width of each step's words, wrapped to a limit where they can be.
 * @param {HTMLElement} staff @param {HTMLElement[]} words @param {number} limit */
function measure(staff, words, limit) {
  const gauge = element("ol", { className: "gaai-gauge" });
  gauge.style.width = `${limit}px`;
  gauge.append(...words);
  staff.append(gauge);
  return words.map((step) => step.getBoundingClientRect().width);
}

/** @param {Column[]} columns */
function total(columns) {
  return columns.reduce((sum, { width }) => sum + width, 0);
}

/** Break columns into the fewest lines, of about equal length. @param {Column[]} columns @param {number} room */
function wrap(columns, room) {
  const fewest = fill(columns, room).length;
  for (let limit = total(columns) / fewest; limit < room; limit += 4) {
    const lines = fill(columns, limit);
    if (lines.length === fewest) return lines;
  }
  return fill(columns, room);
}

/** @param {Column[]} columns @param {number} room */
function fill(columns, room) {
  /** @type {Column[][]} */
  const lines = [];
  for (const next of columns) {
    const line = lines.at(-1);
    if (line && total(line) + next.width <= room) line.push(next);
    else lines.push([next]);
  }
  return lines;
}

/** @param {Head[]} heads @param {string[]} clefs @param {HTMLElement} words @param {number} wordWidth
 * @returns {Column} */
function column(heads, clefs, words, wordWidth) {
  const tick = new (vexflow().TickContext)();
  const chords = clefs.map((clef) => chord(heads.filter((head) => head[0] === clef), clef));
  for (const each of chords) if (each) tick.addTickable(each);
  const { notePx, totalLeftPx, totalRightPx } = tick.preFormat().getMetrics();
  const right = notePx + totalRightPx;
  const width = Math.max(totalLeftPx + right + PADDING, wordWidth + WORD_GAP);
  return { words, chords, tick, left: totalLeftPx, right, width };
}

/** @param {Head[]} heads @param {string} clef @returns {Vex} */
function chord(heads, clef) {
  if (!heads.length) return null;
  const { Accidental, ModifierContext, StaveNote } = vexflow();
  const notes = new StaveNote({ clef, keys: heads.map(([, place]) => place), duration: "w" });
  notes.setLedgerLineStyle({ strokeStyle: "currentColor", lineWidth: 1.2 });
  // Signs pile up leftwards, so going backwards keeps those of two heads on one line in the order of the heads.
  for (const [index, [, , sign, verdict]] of [...heads.entries()].reverse()) {
    if (sign) notes.addModifier(new Accidental(sign), index);
    if (verdict) notes.noteHeads[index].addClass(`gaai-${verdict}`);
  }
  return notes.addToModifierContext(new ModifierContext());
}

/** @param {string[]} clefs @param {Signature} signature @param {number} width @returns {Vex[]} */
function staves(clefs, [like, signs], width) {
  const indent = clefs.length > 1 ? BRACE : 0;
  return clefs.map((clef, index) => {
    const stave = new (vexflow().Stave)(indent, index * STAFF_GAP, width - indent, { spaceAboveStaffLn: 0 });
    return stave.addClef(clef).addModifier(new (vexflow().KeySignature)(like, undefined, signs));
  });
}

/** One line of music, with each step's words above and below its notes.
 * @param {Column[]} columns @param {Vex[]} lines @param {number} opening the width of the clef and signature */
function system(columns, lines, opening) {
  const holder = element("div", { className: "gaai-system" });
  const context = new (vexflow().SVGContext)(holder).setFillStyle("currentColor").setStrokeStyle("currentColor");
  for (const stave of lines) stave.setContext(context).draw();
  if (lines.length > 1) {
    for (const type of ["brace", "singleLeft", "singleRight"]) {
      new (vexflow().StaveConnector)(...lines).setType(type).setContext(context).draw();
    }
  }
  let x = opening;
  for (const each of columns) {
    drawColumn(each, x, lines, context);
    x += each.width;
  }

  const heights = columns.flatMap(({ chords }) => chords.flatMap((notes) => notes?.getYs() ?? []));
  const top = Math.min(-CLEF_OVERHANG, Math.min(...heights) - NOTE_OVERHANG);
  const bottom = Math.max(lines.at(-1).getYForLine(4) + CLEF_OVERHANG, Math.max(...heights) + NOTE_OVERHANG - 4);
  context.svg.setAttribute("viewBox", `0 ${top} ${x} ${bottom - top}`);
  context.svg.setAttribute("aria-hidden", "true");

  holder.append(element("ol", {}, ...columns.map(({ words }) => words)));
  holder.style.maxWidth = `${x}px`;
  holder.style.gridTemplateColumns = [opening, ...columns.map(({ width }) => width)]
    .map((width) => `minmax(0, ${width}fr)`).join(" ");
  return holder;
}

/** @param {Column} column @param {number} x @param {Vex[]} lines @param {Vex} context */
function drawColumn({ chords, tick, left, right, width }, x, lines, context) {
  // The heads are centred under the words, as far as their accidentals allow.
  const start = x + Math.max((width - right) / 2, left + PADDING / 2);
  for (const [index, notes] of [...chords.entries()].reverse()) {
    if (!notes) continue;
    notes.setStave(lines[index]);
    tick.setX(tick.getX() + start - notes.getAbsoluteX());
    notes.setContext(context).draw();
    for (const head of notes.noteHeads) {
      const drawn = context.svg.querySelector(`#vf-${head.getAttribute("id")}`);
      drawn.classList.add(...head.getAttribute("class").split(" ").filter(Boolean));
    }
  }
}
