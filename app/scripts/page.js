// Runs inline on every page.
{
  /** The keys under which this browser keeps games; see app/src/browser/saved_games.rs. */
  const savedGames = () => Object.keys(localStorage).filter((key) => key.startsWith("morris.game."));

  /** Pages that are otherwise plain HTML load the wasm only to send games that were played offline. */
  const needsWasm = () => {
    const root = document.querySelector("[data-interactive]");
    try {
      return root?.id === "saved-games" ? savedGames().some((key) => JSON.parse(localStorage[key]).unsent) : root !== null;
    } catch {
      return false;
    }
  };

  const loadModule = async () => {
    const name = document.querySelector("[data-module]")?.getAttribute("data-module") ?? "play";
    const app = await import(`${document.body.dataset.assets}/${name}.js`);
    await app.default();
    return app;
  };

  const loadTexts = async () => {
    const response = await fetch(`${document.body.dataset.assets}/${document.documentElement.lang}.ftl`);
    if (!response.ok) throw new TypeError("the texts did not arrive");
    return response.text();
  };

  const loadWasm = async () => {
    try {
      const [app, texts] = await Promise.all([loadModule(), loadTexts()]);
      app.hydrate(texts);
    } catch (error) {
      document.getElementById("load-failed")?.removeAttribute("hidden");
      // A download failed, or the server was upgraded meanwhile. Reload once it answers again.
      const reload = () => fetch("/healthz").then(({ ok }) => ok && location.reload(), () => {});
      if (error instanceof TypeError) setInterval(reload, 4000);
      else throw error;
    }
  };

  /** Resolves at the first paint, or after a moment in a background tab, which is never painted. */
  const painted = new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    setTimeout(resolve, 500);
  });

  // After the first paint, so that nothing holds up a page that is already readable.
  addEventListener("load", async () => {
    await painted;
    if (needsWasm()) await loadWasm();
    // Plain HTTP has no service workers, and the site works without one.
    navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  });

  document.querySelector("[action='/forget']")?.addEventListener("submit", () => {
    for (const key of [...savedGames(), "morris.puzzles"]) localStorage.removeItem(key);
  });
}
