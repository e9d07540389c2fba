// The screen tells the truth on a line that holds traffic back or swallows it.
import { expect, test } from "../support/fixtures.ts";
import { alternate, Player } from "../support/player.ts";

/** Ann, who is Light, is on the bad network. */
async function friendsOn({ person, network, server }, game = {}) {
  const [ann, ben] = [await person({ site: network.url }), await person()];
  const { id, token } = await server.create({ opponent: "friend", name: "Ann", ...game });
  await ann.open(`/game/${id}#${token}`);
  await ben.join(ann.page.url(), "Ben");
  await expect(ann.prompt).toContainText("Your turn");
  return { ann, ben, link: ann.page.url() };
}

/** Keeps every text that the prompt shows from now on, and returns a way to read them. */
async function watchPrompt(player) {
  await player.prompt.evaluate((prompt) => {
    window.shown = [];
    new MutationObserver(() => window.shown.push(prompt.textContent)).observe(prompt, { subtree: true, characterData: true, childList: true });
  });
  return () => player.page.evaluate(() => window.shown.join("\n"));
}

/** Waits until Light's clock shows a second that the server has between two readings around it. */
async function expectLightsClockToBeTrue(player, server, link) {
  const onServer = async () => (await server.state(link)).clock.remaining.light;
  const isTrue = async () => {
    const [before, face, after] = [await onServer(), await player.page.locator(".light .clock").innerText(), await onServer()];
    const [minutes, seconds] = face.split(":").map(Number);
    const shown = 1000 * (60 * minutes + seconds);
    return before - after < 500 && shown >= after - 500 && shown - 1000 <= before + 500;
  };
  await expect.poll(isTrue).toBe(true);
}

test("a move that is held for four seconds starts the clock when it was made", async ({ person, network, server }) => {
  const { ann, ben, link } = await friendsOn({ person, network, server }, { clock: { seconds: 600, increment: 2 } });
  await alternate(ann, ben, "d6 f4 b4");
  // With the page's timers stopped, as in a suspended tab, the old socket stays and delivers the old state.
  const browser = await ann.page.context().newCDPSession(ann.page);
  await browser.send("Debugger.enable");
  await browser.send("Debugger.pause");
  network.hold();
  const lightsTime = async () => (await server.state(link)).clock.remaining.light;
  const atTheStart = await lightsTime();
  await ben.play("d2");
  await expect.poll(lightsTime).toBeLessThan(atTheStart - 4000);
  network.release();
  await browser.send("Debugger.disable");
  await expect(ann.prompt).toContainText("Your turn");
  for (const player of [ann, ben]) await expectLightsClockToBeTrue(player, server, link);
});

test("a silent line shows as such, and the clocks are true once traffic flows", async ({ person, network, server }) => {
  const { ann, ben, link } = await friendsOn({ person, network, server }, { clock: { seconds: 600, increment: 2 } });
  await alternate(ann, ben, "d6 f4 b4");
  const shown = await watchPrompt(ann);
  network.hold();
  await ben.play("d2");
  await ann.offline();
  expect(await shown()).toContain("No answer from the server");
  network.release();
  await expect(ann.prompt).toHaveText("Your turnPlace a man on an empty point.");
  for (const player of [ann, ben]) await expectLightsClockToBeTrue(player, server, link);
});

test("a move that comes after the flag does not hide why the game ended", async ({ person, network, server }) => {
  const { ann, ben } = await friendsOn({ person, network, server }, { clock: { seconds: 8, increment: 0 } });
  await alternate(ann, ben, "d6 f4");
  await expect(ann.moves).toHaveCount(2);
  network.hold();
  await ann.tap("b4");
  await expect(ben.prompt).toContainText("Ann ran out of time");
  network.release();
  await expect(ann.prompt).toHaveText("Ben wonAnn ran out of time. The game had moved on, so that wasn’t played.");
});

test("a move that is held until the page has given up is played, with no complaint", async ({ person, network, server }) => {
  const { ann, ben } = await friendsOn({ person, network, server });
  const shown = await watchPrompt(ann);
  network.hold();
  await ann.tap("d6");
  await ann.offline();
  network.release();
  await ben.play("f4");
  await ann.play("b4");
  expect(await shown()).toContain("Your move isn’t confirmed yet");
  expect(await shown()).not.toContain("wasn’t");
});

test("a move that is swallowed survives a reload", async ({ person, network, server }) => {
  const { ann, ben } = await friendsOn({ person, network, server });
  network.stall();
  await ann.tap("d6");
  network.drop();
  network.restore();
  await ann.reload();
  await expect(ben.moves).toHaveText(["d6"]);
});

test("a resignation that is swallowed arrives, even if the opponent has moved meanwhile", async ({ person, network, server }) => {
  const { ann, ben } = await friendsOn({ person, network, server });
  await ann.play("d6");
  network.stall();
  await ann.confirm("Resign");
  await ben.tap("f4");
  await expect(ben.prompt).toHaveText("You wonAnn resigned.");
  await expect(ann.prompt).toHaveText("Ben wonAnn resigned.");
});

test("against the computer, quick undos and swallowed ones all count", async ({ person, network, server }) => {
  const player = await person({ site: network.url });
  const address = await player.start("easy");
  for (const plies of [2, 4, 6]) {
    await expect(player.prompt).toContainText("Your turn");
    await player.tap((await player.marked("target")).find((point) => ["a7", "d6", "e4", "b2", "g1", "c5"].includes(point)));
    await expect(player.moves).toHaveCount(plies);
  }
  const shown = await watchPrompt(player);
  network.hold();
  await player.button("Undo").dblclick();
  network.release();
  await expect(player.moves).toHaveCount(2);
  network.stall();
  await player.button("Undo").click();
  await expect.poll(() => server.moves(address)).toEqual([]);
  await player.online();
  await expect(player.moves).toHaveCount(0);
  expect(await shown()).not.toContain("wasn’t");
});

test("an offer that goes away says why, and never that it was declined when it was not", async ({ friends: { ann, ben, link } }) => {
  const otherTab = new Player(await ann.page.context().newPage(), ann.site);
  await otherTab.open(link);
  const shown = await watchPrompt(ann);
  await ann.button("Draw").click();
  await expect(ben.button("Accept")).toBeVisible();
  await otherTab.button("Withdraw").click();
  await expect(ben.prompt).toContainText("Ann withdrew the offer.");

  await ann.play("d6");
  await ann.button("Takeback").click();
  await expect(ben.page.locator(".questions")).toContainText("Ann asks to take back a move.");
  await ben.play("f4");
  await expect(ann.prompt).toContainText("The move ended the takeback request.");
  expect(await shown()).not.toContain("declined");
});

test("that something needs a connection is not said once there is one", async ({ person, network, server }) => {
  const { ann } = await friendsOn({ person, network, server });
  network.drop();
  await ann.offline();
  await ann.button("Draw").click();
  await expect(ann.announcer).toContainText("That needs a connection");
  network.restore();
  await expect(ann.prompt).toHaveText("Your turnPlace a man on an empty point.");
});

test("looking back hides neither the turn nor the result", async ({ friends: { ann, ben } }) => {
  await ann.play("d6");
  await ann.button("To the start").click();
  await ben.play("f4");
  await expect(ann.prompt).toHaveText(/^Your turnLooking back/);
  await ben.confirm("Resign");
  await expect(ann.prompt).toHaveText(/^You wonLooking back/);
});

test("Join during a cut stays on the invitation, with the name still typed", async ({ person, network }) => {
  const [host, guest] = [await person(), await person({ site: network.url })];
  await guest.open(await host.start("friend"));
  await guest.installed();
  await guest.page.locator("[name=name]").fill("Ben");
  network.drop();
  await guest.button("Join").click();
  await expect(guest.page.locator("#not-sent")).toBeVisible();
  network.restore();
  await guest.online();
  await guest.button("Join").click();
  await expect(host.page.locator(".far")).toContainText("Ben");
});

test("an import never says that an online player is offline", async ({ person, server }) => {
  const player = await person();
  const { page } = player;
  await page.goto(`${server.url}/import`);
  await player.installed();
  await page.locator("[type=file]").setInputFiles({ name: "big.pgn", mimeType: "text/plain", buffer: Buffer.alloc(700_000, "1. d6 ") });
  await player.button("Open the game").click();
  await expect(page.getByRole("alert")).toContainText("256 KiB");

  await page.locator("[type=file]").setInputFiles([]);
  await page.locator("textarea").fill("1. d6 f4");
  await player.button("Open the game").click();
  await expect(page.locator(".assumed")).toBeVisible();
  await player.button("Open the game").click();
  await player.online();
  await page.goBack();
  await expect(page.locator("textarea")).toBeVisible();
});
