import { expect, test } from "../support/fixtures.ts";

test("my games lists those waiting on me first, and hides any", async ({ friends: { ann, ben } }) => {
  await ann.play("d6");
  const waiting = await ann.start("easy", { game: "six" });
  await ann.start("hard");
  await ann.confirm("Resign");
  await expect(ann.prompt).toContainText("won");

  await ann.page.goto(ann.site);
  const standings = ann.page.locator(".my-games .standing");
  await expect(standings).toHaveText(["Your turn", "Their turn", "You lost"]);
  await ann.button("Hide this game").nth(1).click();
  await expect(standings).toHaveText(["Your turn", "You lost"]);
  await ann.button("Show it again").click();
  await expect(ann.page.locator(".my-games li").nth(1)).toContainText("Ben");

  // Opened from the list, the address gets its key back.
  await ann.page.locator(".my-games a").first().click();
  await expect(ann.page).toHaveURL(waiting);
  await ben.page.goto(ben.site);
  await expect(ben.page.locator(".my-games li")).toHaveText([/Ann.*Your turn/]);
});

test("the options are remembered, and each switch shows for its own games", async ({ person }) => {
  const player = await person();
  await player.start("friend", { game: "twelve", side: "dark", name: "Zoë & Co", clock: "180", flip: ["flying"] });
  await expect(player.page.locator(".terms")).toContainText("Twelve Men’s Morris without flying");
  await player.page.goto(player.site);
  const { page } = player;
  await expect(page.getByRole("radio", { name: "Twelve Men’s Morris" })).toBeChecked();
  await expect(page.getByLabel("Your side")).toHaveValue("dark");
  await expect(page.getByRole("switch", { name: "Flying" })).not.toBeChecked();
  await expect(page.getByLabel("Your nickname")).toHaveValue("Zoë & Co");
  await expect(page.getByLabel("Clock")).toHaveValue("180");
  await expect(page.getByRole("switch", { name: "Diagonals" })).toBeHidden();
  await page.getByRole("radio", { name: "Three Men’s Morris" }).check();
  await page.getByRole("switch", { name: "Diagonals" }).check();
  await expect(page.getByText("the first player can force a win from the centre")).toBeVisible();
  await expect(page.getByRole("switch", { name: "Flying" })).toBeHidden();
});

test("creating and joining work before any script has arrived", async ({ person }) => {
  const [host, guest] = [await person({ javaScriptEnabled: false }), await person({ javaScriptEnabled: false })];
  await host.page.goto(host.site);
  await host.page.getByRole("button", { name: "Play a friend online" }).click();
  await guest.page.goto(await host.page.getByRole("textbox", { name: "Link" }).inputValue());
  await guest.button("Join").click();
  await expect(guest.prompt).toContainText("Light to move");
  await expect(guest.page.locator("[data-point]")).toHaveCount(24);
});

test("forgetting a device gives up its seats, and a private link still works", async ({ friends: { ann, link } }) => {
  const privateLink = await ann.link("Continue on another device");
  await ann.page.goto(ann.site);
  await ann.page.getByText("On a shared computer?").click();
  await ann.button("Forget this device").click();
  await expect(ann.page.locator(".my-games")).toHaveCount(0);
  await ann.open(link);
  await expect(ann.prompt).toContainText("You are watching");
  await ann.page.goto(privateLink);
  await expect(ann.prompt).toContainText("Your turn");
});

test("a link's preview has the game, its rules and a picture", async ({ person }) => {
  const player = await person();
  await player.start("friend", { game: "six" });
  const tag = (name) => player.page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await tag("title")).toBe("Play Six Men’s Morris with me");
  expect(await tag("description")).toContain("place your 6 men");
  const picture = await fetch(await tag("image"));
  expect([picture.status, picture.headers.get("content-type")]).toEqual([200, "image/jpeg"]);
});
