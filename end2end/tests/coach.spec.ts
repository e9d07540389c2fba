import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.ts";
import { BEFORE_A_MILL, LIGHT_WINS_IN_ONE, SHORT_GAME } from "../support/games.ts";
import type { Player } from "../support/player.ts";

const PUZZLES = JSON.parse(readFileSync(new URL("../../public/puzzles.json", import.meta.url), "utf8"));

const make = (player: Player, move: string) => player.tap(...move.split(/[-x]/));
const link = (player: Player, name: string) => player.page.getByRole("main").getByRole("link", { name, exact: true });

for (const [locale, sentence] of [["en", "It blocks a mill."], ["de", "Das blockiert eine Mühle."], ["fr", "Ce coup bloque un moulin."]]) {
  test(`a hint says why and marks the points, in ${locale}`, async ({ seated }) => {
    const player = await seated({ opponent: "local" }, { locale });
    await player.play("d6 a1 d7");
    await player.page.locator(".action-hint").click();
    await expect(player.prompt.locator(".detail")).toHaveText(sentence);
    await expect(player.page.locator(".board .reason")).toHaveCount(2);
  });
}

test("with tables, a hint and a review say what is proved", async ({ seated, server }) => {
  await server.solve("three");
  const player = await seated({ opponent: "local", rules: "three" });
  await player.play("a1 c3 b1");
  await player.button("Hint").click();
  await expect(player.prompt).toHaveText("Hint: c1It blocks a mill, and no other move holds the draw.");
  await player.play("a3 c1");
  await link(player, "Review").click();
  await expect(player.page.locator(".remark")).toContainText("Turning point · Proved");
  await expect(player.page.locator(".remark")).toContainText("Dark’s a3 was a blunder. Dark then loses against best play.");
});

test("a review is one click after a game, and leads to another try at the mistake", async ({ seated }) => {
  const player = await seated({ opponent: "local" });
  await player.play(SHORT_GAME);
  await player.confirm("Resign");
  await link(player, "Review").click();
  await expect(player.page.locator(".heading")).toContainText(/mistakes? \(\?\) and/);
  await expect(player.moves.nth(3)).toHaveText(/^b4\?/);
  await expect(player.moves.nth(0)).toHaveText("d6");
  await expect(player.page.getByRole("img", { name: "Graph of the advantage" })).toBeVisible();

  await player.moves.nth(3).click();
  await expect(player.page.locator(".remark")).toContainText("Estimate");
  await expect(player.page.locator(".better")).toHaveText(/^Better was d5 \(\d+%\), in blue. It blocks a mill.$/);
  await player.button("Try it again from here").click();
  await player.online();
  await expect(player.prompt).toContainText("Your turn");
  await expect(player.point("d7")).toHaveAccessibleName("d7, light man");
  await player.play("d5");
  await expect(player.moves).toHaveCount(2);
});

test("the analysis board tries lines, shows the best moves, and is shared by its address", async ({ person, server }) => {
  const [player, friend] = [await person(), await person()];
  await player.page.goto(`${server.url}/analysis`);
  await player.tap("d6", "a1", "d7");
  await expect(player.page.locator(".candidates button").first()).toContainText(/^d5\d+%It blocks a mill/);
  await expect(player.page.locator(".board .suggestion")).toHaveCount(3);
  await player.page.locator(".candidates button").first().click();
  await player.page.keyboard.press("ArrowLeft");
  await player.page.keyboard.press("ArrowLeft");
  await player.tap("f4");
  await expect(player.moves).toHaveText(["d6", "a1", "f4"]);

  await player.button("Share").click();
  await expect(player.button("Copy link")).toBeFocused();
  await friend.page.goto(await player.page.getByRole("textbox").inputValue());
  await expect(friend.moves).toHaveText(["d6", "a1", "f4"]);
  await friend.button("Play the computer").click();
  await expect(friend.page.locator(".near")).toContainText("Dark (you)");

  await friend.page.goto(`${server.url}/analysis?moves=d6_d6_<b>`);
  await expect(friend.page.getByRole("alert").first()).toContainText("could not be read");
  await expect(friend.moves).toHaveText(["d6"]);
});

test("a position is set up or pasted, and an impossible one is refused with the cause", async ({ person, server }) => {
  const player = await person();
  await player.page.goto(`${server.url}/analysis`);
  await player.button("Set up").click();
  const text = player.page.getByRole("textbox");
  await player.tap("a7", "d7", "d7");
  await expect(text).toHaveValue("LD./.../.../....../.../.../... L 8 8 0");
  await player.page.getByLabel("Light has in hand").selectOption("2");
  await player.button("Analyse").click();
  await expect(player.page.locator(".side .caution")).toContainText("as many men in hand");

  await text.fill("********/O*@*****/******** w p p 1 8 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes");
  await expect(player.point("f4")).toHaveAccessibleName("f4, dark man");
  await text.fill(LIGHT_WINS_IN_ONE);
  await player.button("Analyse").click();
  await expect(player.page.locator(".candidates button").first()).toContainText(/^g4-g7x..WinIt closes a mill, and wins by force/);
});

test("a puzzle refuses a wrong move, takes any right one, and stays solved", async ({ person, server }) => {
  const puzzle = PUZZLES.find(({ moves, solution, position }) => moves === 2 && solution.length > 1 && !position.includes(" 0 0 "));
  const player = await person();
  await player.page.goto(`${server.url}/puzzles?id=${puzzle.id}`);
  await expect(player.prompt).toContainText("in 2 moves");
  const wrong = (await player.marked("target")).find((point) => !puzzle.solution.some(({ move }) => move.startsWith(point)));
  await player.tap(wrong);
  await player.tap(...(await player.marked("removable")).slice(0, 1));
  await expect(player.prompt).toContainText("Try another move");

  const { move, then } = puzzle.solution.at(-1);
  await make(player, move);
  await expect(player.prompt.locator(".detail")).toHaveText("Right. Keep going.");
  await expect(player.page.locator("[data-state]").first()).toBeAttached();
  await make(player, then.at(-1).move);
  await expect(player.prompt).toContainText("Solved!");
  await player.page.reload();
  await expect(player.page.locator(".tally")).toHaveText(`1 of ${PUZZLES.length} solved`);
});

test("puzzles come by theme and by the day, and a move given away earns nothing", async ({ person, server }) => {
  const player = await person();
  const shown = () => PUZZLES.find(({ id }) => player.page.url().endsWith(id));
  await player.page.goto(`${server.url}/puzzles`);
  await player.page.getByLabel("Theme").selectOption("Blockade");
  await expect.poll(() => shown()?.theme).toBe("blockade");
  await player.button("Show a move").click();
  await expect(player.prompt).toContainText(`Hint: ${shown().solution[0].move}`);
  await make(player, shown().solution[0].move);
  await expect(player.prompt).toContainText("unaided");
  await expect(player.page.locator(".tally")).toContainText("0 of");

  const daily = async (day: string) => {
    await player.page.clock.setFixedTime(day);
    await player.button("Today’s puzzle").click();
    await expect(player.page.locator(".heading")).toContainText("Today’s puzzle");
    return player.page.evaluate(() => location.search);
  };
  const first = await daily("2030-01-01T09:00");
  expect(await daily("2030-01-01T20:00")).toBe(first);
  const [today, tomorrow] = [first, await daily("2030-01-02T09:00")].map((query) => PUZZLES.findIndex(({ id }) => query.endsWith(id)));
  expect(Math.abs(today - tomorrow)).toBeGreaterThan(PUZZLES.length / 4);
  expect(Math.abs(today - tomorrow)).toBeLessThan((PUZZLES.length * 3) / 4);
});

test("a record is copied and downloaded, and its file imports as the same game", async ({ seated }) => {
  const player = await seated({ opponent: "local", rules: "twelve" }, { permissions: ["clipboard-read", "clipboard-write"] });
  await player.play(BEFORE_A_MILL);
  await player.menu("Game record (PGN)");
  await player.button("Copy").click();
  await expect(player.button("Copied")).toBeVisible();
  const downloading = player.page.waitForEvent("download");
  await link(player, "Download").click();
  const file = await (await downloading).path();
  expect(await player.page.evaluate(() => navigator.clipboard.readText())).toBe(readFileSync(file, "utf8"));

  await player.page.goto(`${player.site}/import`);
  const buffer = Buffer.from(`\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`, "utf16le");
  await player.page.locator("[type=file]").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await player.button("Open the game").click();
  await expect(player.moves).toHaveText(BEFORE_A_MILL.split(" "));
  await expect(player.page.locator("h1")).toHaveText("Twelve Men’s Morris");
});

test("an import names a bad move, lets the person choose game and rules, and keeps text as text", async ({ person, server }) => {
  const player = await person();
  const [text, open] = [player.page.locator("textarea"), player.button("Open the game")];
  await player.page.goto(`${server.url}/import`);
  const faulty = "\n{</textarea><h1>&amp;}\n1. d7 a1 2. d7";
  await text.fill(faulty);
  await open.click();
  await expect(player.page.getByRole("alert")).toContainText("Move 2 for Light, “d7”: That point is taken.");
  await expect(text).toHaveValue(faulty);

  await text.fill('[White "Ann"]\n1. d6 *\n\n[White "<i>Ben</i>"]\n1. 2 22 2. 3 23 3.\n1x22 *');
  await open.click();
  await player.page.getByLabel("<i>Ben</i>").first().check();
  await open.click();
  await expect(player.page.getByRole("status")).toContainText("read as Nine Men’s Morris");
  await player.page.locator("select").selectOption("nine-noflying");
  await open.click();
  await expect(player.moves).toHaveText(["d7", "a1", "g7", "d1", "a7xa1"]);
  await expect(player.page.locator("h1")).toHaveText("Nine Men’s Morris without flying");
  await expect(player.page.locator(".near")).toContainText("<i>Ben</i>");
});

test("a review counts each side's mistakes, and visits the player's own", async ({ person, server }) => {
  const player = await person();
  // Dark fails to block d5, and then Light fails to close it.
  await player.page.goto(`${server.url}/review?moves=d6_f4_d7_b4_a1_f2_g7_f6xd6&side=light`);
  await expect(player.page.locator(".heading")).toContainText(/Light \(you\): .*Dark: /s);
  for (let visit = 0; visit < 3; visit++) {
    await player.button("Next mistake").click();
    await expect(player.page.locator(".remark")).toContainText(/Light’s \w+ was a/);
  }
});
