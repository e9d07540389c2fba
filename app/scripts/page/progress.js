// Shows the player's progress on the start screen and the ladder. The wasm stores it; see app/src/browser/progress.rs.
if (document.querySelector(".start-page")) {
  /** @typedef {{ game?: string, men?: number, strength: number, result: "win" | "draw" | "loss" | null, unaided: boolean, at: number }} Result */
  const RESULT = "morris.result.";
  const DAY_MILLIS = 86_400_000;

  /** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
  const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
  /** @type {(key: string) => Result | undefined} */
  const stored = (key) => withStorage(() => JSON.parse(localStorage[key]));

  /** A game can end after its page was closed, or on another device. The list has those. */
  const addListedResults = () => {
    for (const row of all("[data-result]")) {
      const [id, game, strength, result, at] = (row.dataset.result ?? "").split(" ");
      const listed = { game, strength: Number(strength), result, unaided: false, at: Number(at) };
      if (stored(RESULT + id)?.result !== result) withStorage(() => (localStorage[RESULT + id] = JSON.stringify(listed)));
    }
  };

  /**
   * One step up after a win, and one down after a loss. Beating a weaker step or losing to a stronger one says nothing.
   * @param {number} step
   * @param {Result} game
   */
  const nextStep = (step, { strength, result }) => {
    if (result === "win") return Math.max(step, strength + 1);
    return result === "loss" ? Math.min(step, strength - 1) : Math.max(step, strength);
  };

  /** @type {Record<number, string>} Earlier releases stored only the number of men. */
  const GAME_BY_MEN = { 3: "three", 6: "six", 9: "nine", 12: "twelve" };
  /** @param {Result} played */
  const gameOf = ({ game, men }) => game ?? GAME_BY_MEN[men ?? 0];

  const showLadder = () => {
    const [[chosen], [ladder]] = [all("[name=game]:checked"), all("[data-first-step]")];
    if (!chosen || !ladder) return;
    const buttons = all("[name=strength]", ladder);
    const games = keysFrom(RESULT).flatMap((key) => stored(key) ?? []).filter((played) => played.result && gameOf(played) === chosen.getAttribute("value"));
    games.sort((a, b) => a.at - b.at);
    const next = games.reduce((step, game) => Math.min(Math.max(nextStep(step, game), 1), buttons.length), Number(ladder.dataset.firstStep));

    let best;
    for (const [index, button] of buttons.entries()) {
      const played = games.filter(({ strength }) => strength === index + 1);
      const isBeaten = played.some(({ result, unaided }) => result === "win" && unaided);
      if (isBeaten) best = all("strong", button)[0].textContent;
      if (button.matches(".next-opponent *")) button.hidden = index + 1 !== next;
      for (const part of all(".suggested", button)) part.hidden = index + 1 !== next;
      for (const part of all(".beaten", button)) part.hidden = !isBeaten;
      for (const part of all(".tally", button)) part.hidden = played.length === 0;
      for (const part of all("[data-count]", button)) part.textContent = `${played.filter(({ result }) => result === part.dataset.count).length}`;
    }
    for (const line of all("[data-best]")) {
      line.dataset.none ??= line.textContent ?? "";
      line.textContent = best ? (line.dataset.best ?? "").replace("#", best) : line.dataset.none;
    }
    for (const name of all("[data-chosen-game]")) name.textContent = chosen.getAttribute("aria-label");
  };

  const showStreak = () => {
    const today = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MILLIS);
    const [lastDay, days] = withStorage(() => localStorage["morris.streak"].split(" ").map(Number)) ?? [0, 0];
    for (const mark of all("[data-solved-today]")) mark.hidden = lastDay !== today;
    for (const line of lastDay + 1 >= today ? all("[data-streak]") : []) line.textContent = (line.dataset.streak ?? "").replace("#", days);
  };

  const show = () => {
    showLadder();
    showStreak();
  };
  addListedResults();
  show();
  addEventListener("morris:listed", addListedResults);
  // `pageshow` is for coming Back to a page that the browser had kept.
  for (const event of ["change", "pageshow", "morris:listed"]) addEventListener(event, show);
}
