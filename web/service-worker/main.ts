/**
 * Keeps one whole build for offline play, and answers from it first.
 *
 * A new build takes over as soon as all of it is here. Pages that are open go on undisturbed, since
 * they ask only for files named by their content, and their build is kept until they have gone.
 * Workbox drops the old files on taking over, so it must wait until every tab is closed, which on a
 * phone may be never.
 */

declare const self: ServiceWorkerGlobalScope;
/** Written in by plugins/offline.ts. `assets` maps each hashed file to its integrity. */
declare const BUILD: {
  id: string;
  pages: string[];
  assets: Record<string, string>;
  others: string[];
  onDemand: string;
  /** The files that only some need, each with the choices that call for it, as "lang=es" and "words=es". */
  only: Record<string, string[]>;
};

const { scope } = self.registration;
const FAMILY = `puzzlebox ${scope} `;
const CACHE = FAMILY + BUILD.id;
const ASKED_FOR = `puzzlebox extras ${scope}`;
const AT_ONCE = 3;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  const path = (origin + pathname).slice(scope.length).replace(/(^|\/)index\.html$/, "$1");
  if (BUILD.pages.includes(`${path}/`)) event.respondWith(Response.redirect(`${scope}${path}/${search}`));
  else if (path.startsWith(BUILD.onDemand) || (path in BUILD.only && path in BUILD.assets))
    event.respondWith(answerAndKeep(request, path));
  else if (path.startsWith("assets/")) event.respondWith(answer(request, path));
  else if (BUILD.pages.includes(path) || BUILD.others.includes(path)) {
    event.respondWith(answer(request, path, CACHE));
    if (request.mode === "navigate") event.waitUntil(tidy(event));
  }
});

/** If anything is missing or wrong this fails, and the build before stays in charge until the next try. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const asked = new URLSearchParams(self.location.search);
  const own = ["lang", "words"].flatMap((name) => (asked.get(name) ?? "en").split("-").map((tag) => `${name}=${tag}`));
  const wanted = [...Object.keys(BUILD.assets), ...BUILD.others, ...BUILD.pages].filter(
    (path) => BUILD.only[path]?.some((choice) => own.includes(choice)) ?? true,
  );
  const work = async () => {
    for (let path = wanted.shift(); path !== undefined; path = wanted.shift()) {
      await cache.put(scope + path, await download(path));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await self.skipWaiting();
}

async function download(path: string): Promise<Response> {
  const integrity = BUILD.assets[path];
  const known = integrity && (await caches.match(scope + path, { ignoreVary: true }));
  const response = known || (await fetch(scope + path, integrity ? { integrity } : { cache: "no-cache" }));
  if (!response.ok || response.redirected) throw new Error(`${path} did not download`);
  // Hosts may add to a page, so it has no fixed hash. But the site may have changed since this worker was fetched.
  if (BUILD.pages.includes(path)) {
    const named = (await response.clone().text()).match(/\.\/assets\/[\w.-]+/g);
    if (!named?.every((asset) => asset.slice(2) in BUILD.assets)) throw new Error(`${path} is of another build`);
  }
  return response;
}

async function answer(request: Request, path: string, cacheName?: string): Promise<Response> {
  return (await caches.match(scope + path, { cacheName, ignoreVary: true }).catch(() => {})) ?? fetch(request);
}

async function answerAndKeep(request: Request, path: string): Promise<Response> {
  const response = await answer(request, path);
  if (response.ok) {
    const keep = async (copy: Response) => (await caches.open(ASKED_FOR)).put(scope + path, copy);
    await keep(response.clone()).catch(() => {});
  }
  return response;
}

/** Drop older builds when no other page is open, as when the app is launched. */
async function tidy({ resultingClientId }: FetchEvent): Promise<void> {
  const others = (await self.clients.matchAll()).filter(({ id }) => id !== resultingClientId);
  if (others.length || self.registration.installing || self.registration.waiting) return;
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}
