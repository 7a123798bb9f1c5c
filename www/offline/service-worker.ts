// Serves one build, whole, from a cache of its own. A newer build installs beside it and takes
// over only when no page is using the old one.
declare const self: ServiceWorkerGlobalScope;
/** Set by the build: its fingerprint, and the integrity hash of each file but the page. */
declare const BUILD: { id: string; files: Record<string, string> };

const SCOPE = self.registration.scope;
const PAGE = 'index.html';
/** Copies of the game at other paths of this origin keep their own caches. */
const CACHE_PREFIX = `linkfive ${SCOPE} `;
const CACHE = CACHE_PREFIX + BUILD.id;

async function download(name: string): Promise<Response> {
  const response = await fetch(SCOPE + name, { cache: 'no-cache', integrity: BUILD.files[name] });
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

/** Some hosts add to every page, so the page is known by the id it holds and not by a hash. */
async function downloadPage(): Promise<Response> {
  const response = await download(PAGE);
  const html = await response.text();
  if (!html.includes(BUILD.id)) throw new Error(`${PAGE} is from another build`);
  // A fresh response, because one that was redirected may not answer a navigation.
  return new Response(html, { headers: response.headers });
}

/** Fails while a deployment is half done; the browser tries again on the next visit. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const store = async (name: string) =>
    cache.put(SCOPE + name, await (name === PAGE ? downloadPage() : download(name)));
  await Promise.all([PAGE, ...Object.keys(BUILD.files)].map(store));
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((key) => key.startsWith(CACHE_PREFIX) && key !== CACHE);
  await Promise.all(old.map((key) => caches.delete(key)));
  await self.clients.claim();
}

/** Answers a page that offers to reload. Any other open page still needs the old build. */
async function takeOver(reply: MessagePort | undefined): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter((page) => page.url.startsWith(SCOPE)).length <= 1;
  reply?.postMessage(alone);
  if (alone) await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => event.waitUntil(takeOver(event.ports[0])));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(SCOPE)) return;
  const name = request.url.slice(SCOPE.length).replace(/[?#].*/, '') || PAGE;
  if (name !== PAGE && !Object.keys(BUILD.files).includes(name)) return;
  const cached = caches.match(SCOPE + name, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});

export {};
