// The place where an answer appears: progress while Python starts, then the card, or a failure and a way to retry.

import { enhance } from "./card.js";
import { button, element } from "./dom.js";
import { call, RuntimeError, watchProgress } from "./runtime.js";
import { questionUrl, siteUrl } from "./urls.js";

export class Panel {
  #progress = element("progress", { ariaLabel: "Loading the checker" });
  #loading = element("p", { className: "gaai-loading", hidden: true }, "Starting the checker…", this.#progress);
  #announcer = element("p", { className: "gaai-spoken", role: "status" });
  #result = element("div", { className: "gaai-result" });
  #opening;
  // Counts what has been asked for, so that only the latest is shown.
  #turn = 0;

  /** @param {HTMLElement} host whatever it holds is shown until the first question */
  constructor(host) {
    this.host = host;
    this.#opening = [...host.childNodes];
    this.#result.append(...this.#opening);
    host.append(this.#loading, this.#announcer, this.#result);
    watchProgress((share) => {
      this.#loading.hidden = share === undefined;
      this.#progress.value = share ?? 0;
    });
  }

  /**
   * @param {string} question
   * @param {boolean} compare whether to add the audited chatbot's version
   * @returns {Promise<boolean>} false if a later question has taken its place
   */
  async show(question, compare) {
    const turn = this.#begin();
    const outcome = await answerTo(question, compare).catch((error) => ({
      spoken: error.message,
      nodes: [failure(error, question, () => this.#retry(question, compare))],
    }));
    if (turn !== this.#turn) return false;
    this.#finish(outcome.nodes, outcome.spoken);
    enhance(this.#result);
    return true;
  }

  /** Go back to what was there before any question. */
  reset() {
    this.#begin();
    this.#finish(this.#opening, "");
  }

  /** Carry on from the top of the answer, for a keyboard whose link or button has just gone. */
  focus() {
    this.#result.tabIndex = -1;
    this.#result.focus({ preventScroll: true });
  }

  /** Scroll, if need be, until the headline shows. */
  reveal() {
    const top = this.host.getBoundingClientRect().top;
    const height = visualViewport?.height ?? innerHeight;
    if (top < height * 0.1 || top > height * 0.7) scrollBy({ top: top - height * 0.3 });
  }

  /** @param {string} question @param {boolean} compare */
  #retry(question, compare) {
    this.#result.replaceChildren();
    this.focus();
    this.show(question, compare);
  }

  #begin() {
    this.#result.ariaBusy = "true";
    this.#announcer.textContent = this.#loading.hidden ? "" : "Starting the checker.";
    // The old card stays, so that the page doesn't jump, but it no longer counts as the answer.
    if (this.#opening[0]?.isConnected) this.#result.replaceChildren();
    this.#result.querySelector("[data-gaai-answer]")?.removeAttribute("data-gaai-answer");
    return ++this.#turn;
  }

  /** @param {Node[]} nodes @param {string} spoken */
  #finish(nodes, spoken) {
    this.#result.replaceChildren(...nodes);
    this.#result.ariaBusy = null;
    this.#announcer.textContent = spoken;
  }
}

/** @param {string} question @param {boolean} compare */
async function answerTo(question, compare) {
  const [reply, comparison] = await Promise.all([
    call("ask", question, siteUrl("")),
    // The answer is worth having even if the comparison fails.
    compare ? call("compare", question, siteUrl("")).catch(() => "") : "",
  ]);
  const { answer, card } = JSON.parse(reply);
  // gaai's renderer has escaped every word of the reader's.
  const { content } = element("template", { innerHTML: card + comparison });
  return { spoken: answer.headline, nodes: [content] };
}

/** @param {Error} error @param {string} question @param {() => void} retry */
function failure(error, question, retry) {
  const outdated = error instanceof RuntimeError && error.outdated;
  return element(
    "div",
    { className: "gaai-failure" },
    element("p", {}, error.message),
    button("Try again", outdated ? () => askOnFreshPage(question) : retry),
  );
}

/** @param {string} question */
function askOnFreshPage(question) {
  const alreadyThere = location.href.split("#")[0] === siteUrl("ask/");
  location.assign(questionUrl(question));
  if (alreadyThere) location.reload();
}
