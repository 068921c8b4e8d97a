// Runs gaai under Pyodide, off the page's thread. The first message names the files; each later one is a call.

/// <reference lib="webworker" />

/**
 * @typedef {{loaded: number} | {ready: true} | {failed: string, outdated: boolean}
 *   | {id: number, result: string} | {id: number, error: string}} Message
 * @typedef {Record<string, {url: string, bytes: number}>} Files
 */

const ROOT = new URL("../../", import.meta.url);
const DOWNLOADS = ["wasm", "stdlib", "lock", "wheel"];
const ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000;

class Outdated extends Error {}

/** @type {Promise<Record<string, (...args: string[]) => string> | undefined>} */
let web;

globalThis.onmessage = async (/** @type {MessageEvent} */ { data }) => {
  if (data.files) {
    web = boot(data.files).catch(explain);
    return;
  }
  const functions = await web;
  if (!functions) return;
  try {
    send({ id: data.id, result: functions[data.name](...data.args) });
  } catch (error) {
    console.error(error);
    // After a fatal error Pyodide can't be used again.
    if (Object(error).pyodide_fatal_error) explain(error);
    else send({ id: data.id, error: `The checker hit a fault of its own (${lastLine(error)}).` });
  }
};

/** @param {Files} files */
async function boot(files) {
  for (const file of Object.values(files)) file.url = new URL(file.url, ROOT).href;
  const responses = downloadAll(files);
  // Pyodide would fetch these one after another, and wait for ever if one failed.
  globalThis.fetch = (url) => responses.get(String(url)) ?? Promise.reject(new Error(`${url} is not a known file`));
  const code = Promise.all([import(files.loader.url), import(files.interpreter.url)]);
  const starting = code.then(([{ loadPyodide }]) =>
    loadPyodide({ indexURL: new URL(".", files.wasm.url).href, stdLibURL: files.stdlib.url })
  );
  const wheel = fetch(files.wheel.url).then((response) => response.arrayBuffer());
  const [pyodide, archive] = await Promise.all([starting, wheel, ...responses.values()]);
  pyodide.unpackArchive(archive, "zip");
  // Start-up makes many objects and little garbage, so frequent collections would only delay the first answer.
  pyodide.pyimport("gc").set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS);
  const module = pyodide.pyimport("gaai.web");
  send({ ready: true });
  return module;
}

/** @param {Files} files */
function downloadAll(files) {
  const wanted = DOWNLOADS.map((role) => files[role]);
  const total = wanted.reduce((sum, file) => sum + file.bytes, 0);
  let loaded = 0;
  const count = (/** @type {number} */ bytes) => send({ loaded: (loaded += bytes) / total });
  return new Map(wanted.map(({ url }) => [url, download(url, count)]));
}

/** @param {string} url @param {(bytes: number) => void} count */
async function download(url, count) {
  const response = await fetch(url);
  if (response.status === 404) throw new Outdated();
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  tally(response.clone(), count).catch(explain);
  // Browsers compile WebAssembly only if it is labelled so, and not every host knows to.
  const mislabelled = url.endsWith(".wasm") && response.headers.get("content-type") !== "application/wasm";
  return mislabelled ? new Response(response.body, { headers: { "content-type": "application/wasm" } }) : response;
}

/** @param {Response} response @param {(bytes: number) => void} count */
async function tally(response, count) {
  const reader = response.body?.getReader();
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) count(chunk.value.length);
}

/** @param {unknown} error @returns {undefined} */
function explain(error) {
  const outdated = error instanceof Outdated;
  // A failed download is a TypeError.
  const advice = error instanceof TypeError ? " Check your connection." : "";
  const failed = outdated
    ? "Part of the checker is missing. The site may have been updated since this page was opened."
    : `The checker couldn’t run (${lastLine(error)}).${advice}`;
  send({ failed, outdated });
}

/** A Python traceback ends with its cause. @param {unknown} error */
function lastLine(error) {
  return String(Object(error).message ?? error).trim().split("\n").at(-1);
}

/** @param {Message} message */
function send(message) {
  globalThis.postMessage(message);
}
