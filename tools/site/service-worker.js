// Caches one whole release of the static site, so that it works offline and is never half updated.

/** The build fills these in. */
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE_PREFIX = `battleship ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

/** Some hosts redirect `index.html`, and a browser takes no redirected copy for a page. @param {string} file */
async function store(file) {
  const response = await fetch(file, { cache: "reload" });
  if (!response.ok) throw new Error(`${file} is answered with ${response.status}`);
  await (await caches.open(CACHE)).put(file, new Response(await response.blob(), response));
}

worker.addEventListener("install", (event) => event.waitUntil(Promise.all(FILES.map(store))));

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(CACHE_PREFIX) && name !== CACHE;
  event.waitUntil(
    caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))),
  );
});

worker.addEventListener("fetch", (event) => {
  const isFolder = event.request.url.split(/[?#]/)[0] === worker.registration.scope;
  const cached = caches.match(isFolder ? "index.html" : event.request, {
    cacheName: CACHE,
    ignoreSearch: true,
  });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
