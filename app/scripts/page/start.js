// The start screen. Its offline copy is the same for everyone, so the browser remembers what is personal.
{
  const CHOICES = "morris.choices";
  const HIDDEN = "morris.hidden";
  const form = /** @type {HTMLFormElement | null} */ (document.querySelector(".new-game"));
  const fields = /** @type {HTMLInputElement[]} */ ([...(form?.querySelectorAll("input:not([type=hidden]), select") ?? [])]);
  /** @param {HTMLInputElement} field */
  const isTicked = (field) => ["radio", "checkbox"].includes(field.type);

  const choices = () => Object.fromEntries(fields.filter((field) => !isTicked(field) || field.checked).map(({ name, value }) => [name, value]));

  const summarise = () => {
    const line = /** @type {HTMLElement} */ (form?.querySelector("[data-labels]"));
    const labels = /** @type {[string, string][]} */ (JSON.parse(line.dataset.labels ?? "[]"));
    const chosen = labels.filter(([field]) => `${choices()[field.split("=")[0]] ?? ""}` === field.split("=")[1]);
    line.textContent = chosen.map(([, label]) => ` · ${label}`).join("");
  };

  const remembered = form?.matches("[data-offline]") && withStorage(() => JSON.parse(localStorage[CHOICES]));
  if (remembered) {
    for (const field of fields) {
      if (isTicked(field)) field.checked = remembered[field.name] === field.value;
      else field.value = remembered[field.name] ?? field.value;
    }
    summarise();
  }
  form?.addEventListener("change", summarise);

  addEventListener("submit", ({ target, submitter }) => {
    const { pathname } = new URL(/** @type {HTMLFormElement} */ (target).action);
    const hidden = /^\/game\/(\w+)\/hide$/.exec(pathname)?.[1];
    withStorage(() => {
      if (target === form) localStorage[CHOICES] = JSON.stringify(choices());
      if (hidden) {
        const others = (localStorage[HIDDEN] ?? "").replace(`${hidden} `, "");
        localStorage[HIDDEN] = submitter?.getAttribute("value") === "true" ? `${others}${hidden} ` : others;
      }
      if (pathname === "/forget") {
        for (const key of [...savedGames(), "morris.puzzles", CHOICES, HIDDEN]) localStorage.removeItem(key);
      }
    });
  });

  // The wasm says this once the server has every game. Only the parts that depend on the server are
  // replaced, so the player loses nothing that they were in the middle of.
  addEventListener("morris:online", async () => {
    const parts = document.querySelectorAll("[data-needs-server]");
    const page = parts.length ? await fetch("/").then((response) => response.text(), () => "") : "";
    const fresh = new DOMParser().parseFromString(page, "text/html");
    for (const part of parts) part.replaceWith(fresh.getElementById(part.id) ?? part);
  });
}
