// A question box: typing, the sign keys, earlier questions and, for a page's main box, the address bar.

import { button, element } from "./dom.js";
import { Panel } from "./panel.js";
import { forget, recent, remember } from "./recent.js";
import { start } from "./runtime.js";
import { questionFragment, questionIn, questionUrl } from "./urls.js";

export class Checker {
  #root;
  #box;
  #switch;
  #recentButton;
  #recentList = element("ul", { className: "gaai-examples gaai-recent", ariaLabel: "Earlier questions", hidden: true });
  #isMain;
  #alwaysCompares;
  /** @type {string | null} */
  #asked = null;

  /** @param {HTMLElement} root as the `checker` macro writes it @param {boolean} alwaysCompares */
  constructor(root, alwaysCompares) {
    this.#root = root;
    this.#box = /** @type {HTMLTextAreaElement} */ (root.querySelector("[data-gaai-question]"));
    this.#switch = /** @type {HTMLInputElement | null} */ (root.querySelector("[data-gaai-compare]"));
    this.#recentButton = /** @type {HTMLButtonElement} */ (root.querySelector("[data-gaai-recent]"));
    this.#isMain = root.dataset.gaaiChecker === "main";
    this.#alwaysCompares = alwaysCompares;
    this.panel = new Panel(/** @type {HTMLElement} */ (root.querySelector("[data-gaai-panel]")));
    this.panel.host.before(this.#recentList);

    const form = /** @type {HTMLFormElement} */ (this.#box.form);
    form.addEventListener("focusin", start, { once: true });
    if (form.contains(document.activeElement)) start();
    form.onsubmit = (event) => {
      event.preventDefault();
      this.ask(this.#box.value);
    };
    this.#box.onkeydown = (event) => this.#press(event);
    this.#box.oninput = () => this.#fit();
    for (const key of form.querySelectorAll("button")) if (key.dataset.gaaiSign) this.#wireSign(key);
    this.#switch?.addEventListener("change", () => this.#asked !== null && this.#answer(this.#asked));
    this.#recentButton.onclick = () => this.#showRecent(Boolean(this.#recentList.hidden));
    this.#showRecent(false);
    if (this.#isMain) {
      addEventListener("hashchange", () => this.#followAddress());
      this.#followAddress();
    }
  }

  /** @param {string} question */
  async ask(question) {
    const shown = this.#answer(question);
    const fragment = questionFragment(question);
    if (this.#isMain && location.hash !== fragment) history.pushState(null, "", fragment);
    this.#write(question);
    // A phone's keyboard would hide the answer.
    if (matchMedia("(pointer: coarse)").matches) this.#box.blur();
    this.panel.reveal();
    return await shown;
  }

  focus() {
    this.#box.focus();
    this.#box.select();
  }

  /** @param {string} question */
  #answer(question) {
    // First, so that Python works while the page does the rest.
    const shown = this.panel.show(question, this.#alwaysCompares || Boolean(this.#switch?.checked));
    this.#asked = question;
    this.#root.classList.toggle("gaai-asked", this.#isMain);
    remember(question);
    this.#showRecent(false);
    return shown;
  }

  #followAddress() {
    const question = questionIn(location.hash);
    if (question !== null) {
      this.#write(question);
      this.#answer(question);
    } else if (!location.hash && this.#asked !== null) {
      this.#asked = null;
      this.#root.classList.remove("gaai-asked");
      this.#write("");
      this.panel.reset();
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing || event.shiftKey) return;
    if (event.key === "Enter") {
      event.preventDefault();
      this.ask(this.#box.value);
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      this.#recall(event, event.key === "ArrowUp" ? 1 : -1);
    }
  }

  /** Step through earlier questions as a shell does, but never over new text. @param {Event} event @param {number} step */
  #recall(event, step) {
    const questions = ["", ...recent()];
    const { value, selectionStart } = this.#box;
    const caretCanMove = (step > 0 ? value.slice(0, selectionStart) : value.slice(selectionStart)).includes("\n");
    const place = questions.indexOf(value);
    if (caretCanMove || place < 0 || questions[place + step] === undefined) return;
    event.preventDefault();
    this.#write(questions[place + step]);
  }

  /** @param {HTMLButtonElement} key */
  #wireSign(key) {
    // Keeping the focus in the box keeps a phone's keyboard open.
    key.onmousedown = (event) => event.preventDefault();
    key.onclick = () => {
      this.#box.setRangeText(key.dataset.gaaiSign ?? "", this.#box.selectionStart, this.#box.selectionEnd, "end");
      this.#box.focus();
      this.#fit();
    };
  }

  /** @param {boolean} open */
  #showRecent(open) {
    const questions = recent();
    const clear = button("Forget these", () => {
      forget();
      this.#showRecent(false);
      this.#box.focus();
    });
    const items = open ? [...questions.map(questionLink), clear] : [];
    this.#recentList.replaceChildren(...items.map((item) => element("li", {}, item)));
    this.#recentList.hidden = !open;
    this.#recentButton.ariaExpanded = String(open);
    this.#recentButton.hidden = questions.length === 0;
  }

  /** @param {string} text */
  #write(text) {
    if (this.#box.value === text) return;
    this.#box.value = text;
    this.#fit();
  }

  #fit() {
    this.#box.style.height = "auto";
    this.#box.style.height = `${this.#box.scrollHeight}px`;
  }
}

/** @param {string} question */
function questionLink(question) {
  const link = element("a", { href: questionUrl(question) }, question);
  link.dataset.gaaiAsk = question;
  return link;
}
