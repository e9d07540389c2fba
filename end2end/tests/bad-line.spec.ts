// The screen tells the truth on a line that holds traffic back or swallows it.
import { readFileSync } from "node:fs";
import { INSECURE_HOST } from "../support/chromium.ts";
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

/** Ann moves on a dead line, reads that the move waits, and closes the tab. Returns her next tab. */
async function moveAndClose(ann, network) {
  network.drop();
  await ann.offline();
  await ann.tap("d6");
  await expect(ann.prompt).toContainText("Your move is waiting to be sent");
  const next = new Player(await ann.page.context().newPage(), ann.site);
  await ann.page.close();
  network.restore();
  return next;
}

for (const path of ["/", "/rules", "/puzzles"]) {
  test(`a move outlives its tab, and is sent from ${path}`, async ({ person, network, server }) => {
    const { ann, ben } = await friendsOn({ person, network, server }, { days: 1 });
    const { page, site } = await moveAndClose(ann, network);
    await page.goto(site + path);
    await expect(ben.moves).toHaveText(["d6"]);
    await expect.poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("outbox")))).toEqual([]);
    if (path === "/") await expect(page.locator(".my-games li")).toContainText("Their turn");
  });
}

test("a move from a closed tab that comes too late is reported until the player has seen that", async ({ person, network, server, tolerated }) => {
  tolerated.push(/status of 409/);
  const { ann, ben } = await friendsOn({ person, network, server });
  const next = await moveAndClose(ann, network);
  await ben.confirm("Resign");
  await expect(ben.prompt).toContainText("Ann won");
  for (const path of ["/rules", "/"]) {
    await next.page.goto(next.site + path);
    await expect(next.page.locator("#dropped")).toContainText("came too late, and wasn’t played");
  }
  await next.button("Close").click();
  expect(await next.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("outbox")))).toEqual([]);
});

for (const [format, storage] of [[2, "sessionStorage"], [3, "localStorage"]]) {
  test(`a move that was left unsent in storage format ${format} is sent`, async ({ person, network, server }) => {
    const { ann, ben, link } = await friendsOn({ person, network, server });
    const kept = readFileSync(new URL("../support/browser-format-3.json", import.meta.url), "utf8").replace("GAME", link.slice(-32));
    await ann.page.goto(`${ann.site}/rules`);
    await ann.page.evaluate(([storage, kept]) => void Object.assign(window[storage], JSON.parse(kept)), [storage, kept]);
    await ann.open(link);
    await expect(ben.moves).toHaveText(["d6"]);
  });
}

test("a game on one screen takes every tap while the line is held, and ends in an agreed draw", async ({ person, network, server }) => {
  const player = await person({ site: network.url });
  const address = await player.start("local");
  const shown = await watchPrompt(player);
  await player.installed();
  network.hold();
  await player.tap("d7", "a1", "g7", "d1", "a7", "a1", "b4");
  await player.button("Undo").click();
  await player.tap("f4");
  await player.confirm("Agree a draw");
  await expect(player.prompt).toContainText("Both players agreed.");
  expect(await server.moves(address)).toEqual([]);
  network.release();
  await expect.poll(() => server.state(address)).toMatchObject({ moves: ["d7", "a1", "g7", "d1", "a7xa1", "f4"], status: "draw:agreed" });
  expect(await shown()).not.toMatch(/on its way|confirmed|No answer/);
});

test("a resignation that is swallowed arrives, even if the opponent has moved meanwhile", async ({ person, network, server }) => {
  const { ann, ben } = await friendsOn({ person, network, server });
  await ann.play("d6");
  // A page that has noticed the stall refuses a resignation, so only the last tap comes after it.
  await ann.menu("Resign");
  await expect(ann.page.locator("dialog .danger")).toBeVisible();
  network.stall();
  await ann.page.locator("dialog .danger").click();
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
  // Downloads that are stalled would keep all six of the browser's connections.
  await player.installed();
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
  await expect(page.getByRole("alert")).toContainText("384 KiB");

  await page.locator("[type=file]").setInputFiles([]);
  await page.locator("textarea").fill("1. d6 f4");
  await player.button("Open the game").click();
  await expect(page.locator(".assumed")).toBeVisible();
  await player.button("Open the game").click();
  await player.online();
  await page.goBack();
  await expect(page.locator("textarea")).toBeVisible();
});

test("on plain HTTP, a friend's menu opens on a dead line before the first move", async ({ person, network, server }) => {
  const [ben, { id }] = [await person({ site: network.url.replace("127.0.0.1", INSECURE_HOST) }), await server.create({ opponent: "friend" })];
  await ben.join(`${ben.site}/game/${id}`, "Ben");
  const hasMenu = async () => {
    const { default: parts } = await import(`${document.body.dataset.assets}/parts.js`);
    return parts.ondemand.every((part) => performance.getEntriesByType("resource").some(({ name }) => name.endsWith(`/${part}.wasm`)));
  };
  await expect.poll(() => ben.page.evaluate(hasMenu)).toBe(true);
  network.drop();
  await ben.page.locator(".action-menu").click();
  await expect(ben.page.locator("dialog .entries")).toBeVisible();
});
