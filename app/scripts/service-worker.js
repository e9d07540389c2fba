// Keeps one release's files and pages, for when the server cannot be reached, and shows notifications.
// The server puts the constants ASSETS, FILES and LANGUAGES before this text.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const START = "/offline";
const GAME = "/offline/game";
const PAGES = [START, GAME, "/opponents", "/rules", "/learn", "/course", "/lesson", "/drills", "/puzzles", "/analysis", "/review", "/transfer"];
const LANGUAGE_PREFIX = new RegExp(`^/(${LANGUAGES.join("|")})(?:/|$)`);
/** On a train, a request may neither succeed nor fail. */
const TIMEOUT_MILLIS = 6000;

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  // A download may take longer than a page would, and has no copy to fall back on.
  if (request.mode === "navigate" && !new URL(request.url).pathname.startsWith("/api/")) event.respondWith(navigate(request));
  else if (new URL(request.url).pathname.startsWith("/assets/")) event.respondWith(asset(request));
});

// Each page says its language once it has loaded. A new worker may have missed that page, and so claims it too.
scope.addEventListener("message", (event) => event.waitUntil(Promise.all([scope.clients.claim(), followLanguage(event.data.language)])));

scope.addEventListener("push", (event) => event.waitUntil(notify(event.data?.json())));
scope.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event)));
scope.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data));
});

/**
 * A notification replaces the one with the same tag, which is the game's id.
 * @param {{ title: string, body: string, lang: string, url: string, tag: string, badge: number }} message
 */
async function notify({ title, body, lang, url, tag, badge }) {
  const options = { body, lang, tag, data: url, icon: "/app/icon-192.png", renotify: true };
  await scope.registration.showNotification(title, options);
  await scope.navigator.setAppBadge?.(badge).catch(() => {});
}

/**
 * The browser has replaced its subscription, or has dropped it.
 * @param {PushSubscriptionChangeEvent} event
 */
async function resubscribe({ oldSubscription, newSubscription }) {
  const { pushManager } = scope.registration;
  const subscription = newSubscription ?? (oldSubscription ? await pushManager.subscribe(oldSubscription.options) : await pushManager.getSubscription());
  if (subscription) await fetch("/api/push", { method: "POST", body: JSON.stringify(subscription) });
}

/** @param {string} path */
async function openGame(path) {
  const pages = await scope.clients.matchAll({ type: "window" });
  const open = pages.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : scope.clients.openWindow(path));
}

async function install() {
  await (await caches.open(ASSETS)).addAll(FILES.map((name) => `${ASSETS}/${name}`));
  const [page] = await scope.clients.matchAll({ includeUncontrolled: true });
  await keepPages(page && LANGUAGE_PREFIX.exec(new URL(page.url).pathname)?.[1]);
  await scope.skipWaiting();
}

/** Keeps the previous release's cache for the tabs that still run it. An older tab reloads when it misses a file. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name !== ASSETS);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/**
 * Stores all the pages or none, and never a page of another release. They come with the texts and fonts of their language alone.
 * @param {string} [language] It takes the place of the browser's own, but not of one that was chosen.
 */
async function keepPages(language) {
  const pages = await Promise.all(
    PAGES.map(async (path) => {
      const page = await fetch(path, { headers: language ? { "accept-language": language } : {} });
      if (!page.ok || !(await page.clone().text()).includes(ASSETS)) throw new Error(`${path} cannot be kept`);
      return page;
    }),
  );
  const cache = await caches.open(ASSETS);
  const html = await pages[0].clone().text();
  const texts = ["play", "study"].map((part) => `${/data-language="(\w+)"/.exec(html)?.[1]}.${part}.jsonl`);
  await cache.addAll([...texts, ...(html.match(/[\w-]+\.woff2/g) ?? [])].map((name) => `${ASSETS}/${name}`));
  await Promise.all(pages.map((page, index) => cache.put(PAGES[index], page)));
}

let keeping = Promise.resolve();

/**
 * Keeps the pages again if the visitor now reads another language. Calls take turns, or an earlier language could be stored last.
 * @param {string | undefined} language
 */
function followLanguage(language) {
  const follow = async () => {
    const kept = await caches.match(START, { cacheName: ASSETS, ignoreVary: true });
    const isKept = (/** @type {string | null} */ wanted) => kept?.headers.get("content-language") === wanted;
    if (!language || isKept(language)) return;
    // The page's address may name another language than the one that was chosen, which the kept pages would still have.
    const offered = await fetch(START, { method: "HEAD", headers: { "accept-language": language } });
    if (!isKept(offered.headers.get("content-language"))) await keepPages(language);
  };
  keeping = keeping.then(follow).catch(() => {});
  return keeping;
}

/** @param {Request} request */
async function asset(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/**
 * The server comes first, so that nobody who is online sees a stale page.
 * @param {Request} request
 */
async function navigate(request) {
  const { pathname } = new URL(request.url);
  const newGame = await newGameIn(request);
  const answer = fetch(request);
  // Other forms have nothing to fall back on, so they may take as long as they need.
  const isUrgent = request.method === "GET" || newGame !== null;
  const late = isUrgent ? [new Promise((_, reject) => setTimeout(reject, TIMEOUT_MILLIS))] : [];
  try {
    const response = /** @type {Response} */ (await Promise.race([answer, ...late]));
    // A proxy sends these statuses when the server is down. The server's own 503 is told apart by its
    // policy header, and is shown, since it explains what is wrong.
    if (![502, 503, 504].includes(response.status) || response.headers.has("content-security-policy")) return response;
  } catch {
    // Offline.
  }
  if (newGame !== null) return Response.redirect(`${GAME}?${newGame}`, 303);
  if (request.method === "POST") return notSent(request);
  const plain = pathname.replace(LANGUAGE_PREFIX, "/");
  const kept = plain === "/" ? START : PAGES.includes(plain) ? plain : GAME;
  return (await caches.match(kept, { cacheName: ASSETS, ignoreVary: true })) ?? answer;
}

/**
 * Leaves the page as it is, with all that was typed into it, and has it say that the form was not sent.
 * @param {Request} request
 */
async function notSent(request) {
  // Going Back to a form's answer asks only the cache, and fails however good the line is.
  if (request.cache === "only-if-cached") return Response.redirect(request.url, 303);
  for (const page of await scope.clients.matchAll()) page.postMessage("not-sent");
  return new Response(null, { status: 204 });
}

/**
 * The fields of a form that starts a game which can be played offline,
 * with `again` naming the game to repeat.
 * @param {Request} request
 */
async function newGameIn(request) {
  const form = /^\/new$|^\/game\/(?<again>\w+)\/again$/.exec(new URL(request.url).pathname);
  if (request.method !== "POST" || !form) return null;
  const fields = new URLSearchParams(await request.clone().text());
  return fields.get("opponent") === "friend" ? null : `${fields}&again=${form.groups?.again ?? ""}`;
}
