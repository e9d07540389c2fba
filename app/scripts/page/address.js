// Keeps the page in step with its address, which a copy from the service worker was not rendered for.
{
  const follow = () => {
    const here = location.pathname + location.search;
    document.querySelector(".languages [name=back]")?.setAttribute("value", here);
    // A redirect keeps the part after the `#`, in which the analysis board has its variations.
    document.querySelector("form.languages")?.setAttribute("action", `/language${location.hash.startsWith("#pgn=") ? location.hash : ""}`);
    // Until the wasm has taken the seat of a private link, its holder must not be offered the other one.
    document.body.classList.toggle("has-private-link", /^#[0-9a-f]{32}/.test(location.hash));

    const game = /(?:^\/game\/|[?&]game=)([0-9a-f]{32})/.exec(here)?.[1];
    if (!game) return;
    for (const link of document.querySelectorAll("[href='/rules'], [href='/learn']")) {
      link.setAttribute("href", `${link.getAttribute("href")}?game=${game}`);
    }
    for (const link of document.querySelectorAll("[data-back-to-game]")) {
      link.setAttribute("href", `/game/${game}`);
      link.removeAttribute("hidden");
    }
  };
  follow();
  addEventListener("morris:address", follow);
}
