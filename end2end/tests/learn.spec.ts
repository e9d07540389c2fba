import { expect, test } from "../support/fixtures.ts";

test("the tutorial, from the first man to the running mill", async ({ person }) => {
  const learner = await person();
  const advice = learner.page.locator(".advice");
  const response = learner.page.locator(".response");
  const finish = async (title, ...taps) => {
    await expect(learner.page.locator("h1")).toHaveText(title);
    await learner.tap(...taps);
    await expect(response).toContainText("Well done");
    await learner.button("Next").click();
  };
  await learner.page.goto(`${learner.site}/learn`);
  await expect(learner.page.locator("main:not([data-loading]) .tutorial")).toBeVisible();

  await finish("Place a man", "d6");
  await learner.tap("a1");
  await expect(response).toContainText("not the move we need");
  await expect(advice).toContainText("Complete the top line.");
  await expect(learner.page.locator(".board .hint")).toBeVisible();
  await finish("Close a mill", "g7", "f4");
  await learner.tap("f6", "a1");
  await expect(response).toContainText("That man is in a mill");
  await finish("Remove a man", "e5");
  await learner.page.reload();
  await expect(learner.page.locator("h1")).toHaveText("Slide");
  await learner.button("Back").click();
  await finish("Remove a man", "f6", "e5");
  await finish("Slide", "g4", "g7", "a1");
  await finish("Fly", "f2", "a1", "d1");
  await finish("Win by blockade", "d1", "a1");
  await learner.tap("d7", "d6", "g1");
  await expect(response).toContainText("once more");
  await expect(learner.point("d6")).toHaveAttribute("data-state", "movable");
  await learner.tap("d6", "d7");
  await learner.page.locator("[data-state=removable]").first().click();
  await expect(advice).toContainText("You’re ready to play");
  await learner.page.getByRole("link", { name: "Play a game" }).click();
  await expect(learner.page).toHaveURL(`${learner.site}/`);
});

test("how to play is on the invitation and in the game, and leads back to the room", async ({ person }) => {
  const [host, guest] = [await person(), await person()];
  const link = await host.start("friend", { game: "three" });
  await guest.open(link);
  await expect(guest.page.locator(".terms")).toContainText("The first to get three in a line wins.");
  await guest.page.getByRole("link", { name: "How to play" }).click();
  await expect(guest.page.locator("figure .board")).toHaveCount(12);
  await guest.page.getByRole("link", { name: "Back to the game" }).first().click();
  await expect(guest.page).toHaveURL(link);

  await guest.join(link);
  await guest.menu("How to play");
  await guest.page.getByRole("link", { name: "Two-minute tutorial" }).click();
  await guest.page.getByRole("link", { name: "Back to the game" }).click();
  await expect(guest.page.locator(".near")).toContainText("Dark (you)");
});
