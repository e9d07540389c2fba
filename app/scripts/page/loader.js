// Loads the wasm and hydrates the page's islands, and then installs the service worker.

const { assets, language } = document.body.dataset;
const islands = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("leptos-island")]);
/** A first install starts a process and fetches every file. On a cheap phone that would hold up a game that is still connecting. */
const SETTLING_MILLIS = 1000;

/** @param {string} name */
async function download(name) {
  const response = await fetch(`${assets}/${name}`);
  if (!response.ok) throw new TypeError(`${name} did not arrive`);
  return response.blob();
}

/** Ends the present task, so that the page stays quick to answer. */
const pause = () => new Promise((resolve) => setTimeout(resolve));

async function loadMainModule() {
  // The wasm is asked for beside its script, and not after it.
  const [app, wasm] = await Promise.all([import(`${assets}/app.js`), fetch(`${assets}/app_bg.wasm`)]);
  if (!wasm.ok) throw new TypeError("the wasm did not arrive");
  await app.default({ module_or_path: wasm });
  return app;
}

async function loadTexts() {
  const parts = document.querySelector("main")?.dataset.texts?.split(" ") ?? ["play"];
  return new Blob(await Promise.all(parts.map((part) => download(`${language}.${part}.jsonl`)))).text();
}

/** @param {string[]} names Islands or groups of lazy functions, in small letters and without underscores. */
async function downloadParts(names) {
  /** @type {{ default: Record<string, string[]> }} */
  const { default: parts } = await import(`${assets}/parts.js`);
  await Promise.all([...new Set(names.flatMap((name) => parts[name] ?? []))].map((part) => download(`${part}.wasm`)));
}

/** The wasm loads its lazy parts itself, but one after the other, and panics if one is missing. So they are fetched here first. */
function loadLazyParts() {
  const names = islands.map((island) => island.dataset.component?.split("_")[0].toLowerCase() ?? "");
  return downloadParts(document.querySelector("[data-loading=upkeep]") ? [...names, "upkeep"] : names);
}

async function hydrate() {
  try {
    const scripts = ["focus.js", "push.js"].map((name) => import(`${assets}/${name}`));
    const [app, texts] = await Promise.all([loadMainModule(), loadTexts(), loadLazyParts(), ...scripts]);
    await pause();
    app.prepare(texts);
    await pause();
    for (const island of islands) await app[island.dataset.component ?? ""](island);
    // The islands' effects have run after the first of these, and a game's session has started after the second.
    await pause().then(pause);
    dispatchEvent(new Event("hydrated"));
    document.querySelector("main")?.removeAttribute("data-loading");
  } catch (error) {
    const isTooOld = !window.WebAssembly || error instanceof WebAssembly.CompileError;
    const notice = document.querySelector(isTooOld ? "#too-old" : "[data-if-not-loaded]");
    notice?.removeAttribute("hidden");
    if (isTooOld) return;
    // Leaving the page ends its downloads with an `AbortError` in some browsers.
    if (!(error instanceof TypeError || error instanceof DOMException)) throw error;
    // A download failed, or the server was upgraded meanwhile. Reload once it answers again.
    if (notice) setInterval(() => fetch("/healthz").then(({ ok }) => ok && location.reload(), () => {}), 4000);
  }
}

async function install() {
  if (navigator.serviceWorker?.controller === null) await new Promise((resolve) => setTimeout(resolve, SETTLING_MILLIS));
  const registration = await navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  if (registration) (await navigator.serviceWorker.ready).active?.postMessage({ language: document.documentElement.lang });
  // Plain HTTP has no service workers. The browser's own cache must then hold a game's menu, in case the line fails.
  else if (document.querySelector(".screen")) await downloadParts(["ondemand"]).catch(() => {});
}

/** Resolves at the first paint, or after a moment in a background tab, which is never painted. */
const painted = new Promise((resolve) => {
  new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
  setTimeout(resolve, 500);
});

// After the first paint, so that nothing holds up a page that is already readable.
painted.then(hydrate).then(install);
