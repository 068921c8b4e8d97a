// Keeps one whole build for use offline. Online, pages come from the network, and each names its own build's code.

/// <reference lib="webworker" />

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
/**
 * Written above this script by offline.py. A versioned URL never changes its content.
 * @type {{build: string, changing: string[], versioned: string[]}}
 */
// @ts-expect-error: it is declared only in the built site.
const manifest = MANIFEST;

const ROOT = scope.registration.scope;
// Sites under other paths of this host share its caches.
const PREFIX = `gaai ${ROOT} `;
const CACHE = PREFIX + manifest.build;
const CHANGING = new Set(manifest.changing.map((path) => new URL(path, ROOT).href));
const VERSIONED = new Set(manifest.versioned.map((path) => new URL(path, ROOT).href));
// With one bar of signal, a request may neither succeed nor fail.
const PATIENCE_MS = 4000;

scope.addEventListener("install", (event) => event.waitUntil(keepBuild()));
scope.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
scope.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  url.hash = "";
  const page = url.origin + url.pathname.replace(/index\.html$/, "");
  if (VERSIONED.has(url.href)) event.respondWith(keptFirst(event.request, url.href));
  else if (CHANGING.has(page)) event.respondWith(networkFirst(event.request, page));
});

/** If any file is missing this rejects, and the build kept before stays in use. */
async function keepBuild() {
  const cache = await caches.open(CACHE);
  await Promise.all([
    cache.addAll([...CHANGING].map((url) => new Request(url, { cache: "no-cache" }))),
    ...[...VERSIONED].map(async (url) => {
      const kept = await caches.match(url);
      await (kept ? cache.put(url, kept) : cache.add(url));
    }),
  ]);
  await scope.skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request @param {string} url */
async function keptFirst(request, url) {
  return (await caches.match(url, { cacheName: CACHE })) ?? fetch(request);
}

/** @param {Request} request @param {string} url */
async function networkFirst(request, url) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response ?? (await caches.match(url, { cacheName: CACHE })) ?? fresh;
}
