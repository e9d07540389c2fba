// After the first paint, so that the wasm never holds up a page that is already readable.
addEventListener("load", async () => {
  try {
    await (await import("ASSETS/morris.js")).default();
  } catch (error) {
    document.getElementById("load-failed").hidden = false;
    // A download failed, or the server was upgraded meanwhile. Reload once it answers again.
    const reload = () => fetch("/healthz").then(({ ok }) => ok && location.reload(), () => {});
    if (error instanceof TypeError) setInterval(reload, 4000);
    else throw error;
  }
});
