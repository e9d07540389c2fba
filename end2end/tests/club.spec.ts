import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { INSECURE_HOST } from "../support/chromium.ts";
import { atBoard, beat, createClub, joinClub, openProjector, remove, sides, standings, startTournament } from "../support/club.ts";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.ts";
import type { Player } from "../support/player.ts";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

test("a whole evening on plain HTTP, with a crash in the second round", async ({ person, server, tolerated }) => {
  test.slow();
  tolerated.push(NETWORK_FAILURE);
  const site = server.url.replace("127.0.0.1", INSECURE_HOST);
  const teacher = await person({ site });
  const { code } = await createClub(teacher, "Class 4b");
  const wall = await person({ site });
  await openProjector(teacher, wall);
  await expect(wall.page.locator(".join-code strong")).toHaveText(code);

  const [names, children] = [["Ann", "Ben", "Cem", "Dora"], [] as Player[]];
  for (const name of names) {
    children.push(await person({ site, ...PHONE }));
    await joinClub(children[children.length - 1], name === "Ann" ? `/club?code=${code.toLowerCase()}` : `/c/${code}`, name);
  }
  await expect(teacher.page.locator("#club-planning")).toContainText("(4 of 4)");
  await startTournament(teacher, "Round robin");

  let boards = children.map(() => "");
  for (const round of [1, 2, 3]) {
    if (round > 1) await teacher.button(`Start round ${round}`).dblclick();
    boards = await Promise.all(children.map((child, place) => atBoard(child, boards[place])));
    await expect(wall.page.locator("#wall-boards .board")).toHaveCount(2);
    await expect(children[0].button("Hint")).toHaveCount(0);
    if (round === 2) {
      await server.stop("SIGKILL");
      await expect(teacher.page.locator("#club-offline")).toBeVisible();
      await Promise.all(children.map((child) => child.offline()));
      await server.start();
      await Promise.all(children.map((child) => child.online()));
    }
    // Of any two, whoever joined first wins.
    for (const board of new Set(boards)) await beat(children[boards.indexOf(board)], children[boards.lastIndexOf(board)]);
    for (const child of children) await expect(child.page.locator("#club-standings")).toBeVisible();
  }

  for (const { page } of [teacher, wall, children[3]]) {
    await expect.poll(() => standings(page.locator("body"))).toEqual(["Ann 3", "Ben 2", "Cem 1", "Dora 0"]);
    await expect(page.getByText("Final standings").first()).toBeVisible();
  }
  await teacher.page.getByRole("link", { name: "Results and files" }).click();
  const [download] = await Promise.all([teacher.page.waitForEvent("download"), teacher.page.getByRole("link", { name: "Games (PGN)" }).click()]);
  expect(readFileSync(await download.path(), "utf8").match(/\[Event "Class 4b, tournament 1"\]/g)).toHaveLength(6);
});

test("members challenge, decline, ask for anyone, and watch", async ({ person }) => {
  const [ann, ben, cem] = [await person(PHONE), await person(PHONE), await person(PHONE)];
  const { path } = await createClub(cem, "Family");
  await joinClub(ann, path, "Ann");
  await joinClub(ben, path, "Ben");
  await cem.page.locator("#club-play-too > summary").click();
  await cem.page.locator("#club-join input").fill("Ce");

  await ann.page.locator("#member-1").getByRole("button", { name: "Challenge" }).click();
  await ben.button("Decline").click();
  await expect(ann.page.locator("#club-status h2")).toContainText("Ben");
  await ann.button("Pair me").click();
  await expect(ann.button("Cancel")).toBeVisible();
  await ann.page.reload();
  await expect(ann.button("Cancel")).toBeVisible();
  await ben.button("Pair me").click();
  const board = await atBoard(ann);
  expect(await atBoard(ben)).toBe(board);

  // All that news has not disturbed what was being typed.
  await expect(cem.page.locator("#member-0")).toContainText("Playing");
  await cem.page.keyboard.type("m\n");
  await expect(cem.page.locator("#club-status")).toContainText("You are Cem");
  await cem.page.locator("#member-0").getByRole("link", { name: "Watch" }).click();
  await cem.online();
  await beat(ben, ann);
  await expect(cem.prompt).toContainText("Ben won");
  await expect(ann.page.locator("#club-open-play")).toContainText(/1\s*–\s*0|0\s*–\s*1/);
  await expect(ann.page.locator("#member-1")).not.toContainText(/\d/);

  await ben.page.waitForURL(ben.site + path);
  await ben.page.goto(`${ben.site}${path}/results`);
  await expect.poll(() => standings(ben.page.locator("body"))).toEqual(["Ben 1", "Ann 0", "Cem 0"]);
  await cem.page.goto(cem.site + path);
  await cem.page.locator("#club-open-play .row-menu summary").click();
  await cem.page.locator("#club-open-play").getByRole("button", { name: "Draw" }).click();
  await expect(ann.page.locator("#club-open-play")).toContainText("settled");
  await ann.page.goto(new URL(board, ann.site).href);
  await expect(ann.prompt).toHaveText("DrawThe organiser decided the result.");
  await expect.poll(() => standings(ben.page.locator("body"))).toEqual(["Ann ½", "Ben ½", "Cem 0"]);
});

test("a player whose tablet died gets their place back, in the middle of a game", async ({ person }) => {
  const [teacher, ann, ben, spare] = [await person(), await person(), await person(), await person(PHONE)];
  const { path } = await createClub(teacher, "Class 4b");
  await joinClub(ann, path, "Ann");
  await joinClub(ben, path, "Ben");
  await expect(teacher.page.locator("#club-planning")).toContainText("(2 of 2)");
  await startTournament(teacher, "Swiss system");
  const [board] = [await atBoard(ann), await atBoard(ben)];
  const [light, dark] = await sides(ann, ben);
  await light.play("a1");
  await dark.page.close();

  const name = dark === ann ? "Ann" : "Ben";
  await spare.page.goto(spare.site + path);
  await expect(spare.page.locator("#club")).not.toHaveAttribute("data-loading");
  await spare.page.locator("#club-join input").fill(name);
  await spare.button("Join").click();
  await expect(spare.page.locator("#club-refusal")).toContainText("A member has that name already");
  await expect(spare.page.getByLabel("Your name in this club")).toHaveValue(name);
  await spare.button("Ask for my place").click();
  await expect(teacher.page.locator(".claim-number")).toHaveText(await spare.page.locator(".claim-number").innerText());
  await teacher.button("Give the place back").click();
  expect(await atBoard(spare)).toBe(board);
  await spare.play("b2");

  await teacher.page.locator("#club-round .row-menu summary").click();
  await teacher.page.locator("#club-round").getByRole("button", { name: new RegExp(`^.?${name}`) }).click();
  await expect(light.page.getByText("The organiser decided the result.").first()).toBeVisible();
  await expect.poll(() => standings(spare.page.locator("body")).catch(() => [])).toContain(`${name} 1`);
});

test("a round finds a player on a stalled line, and the page says when it is cut off", async ({ person, network }) => {
  const [teacher, ann, ben] = [await person(), await person({ site: network.url }), await person()];
  const { path } = await createClub(teacher, "Club");
  await joinClub(ann, path, "Ann");
  await joinClub(ben, path, "Ben");

  network.drop();
  await expect(ann.page.locator("#club-offline")).toBeVisible();
  await ann.button("Pair me").click();
  await expect(ann.page.locator("#club-refusal")).toContainText("The server hasn’t answered");
  await expect(ann.button("Cancel")).toHaveCount(0);
  network.restore();
  await expect(ann.page.locator("#club-offline")).toBeHidden();

  await expect(teacher.page.locator("#club-planning")).toContainText("(2 of 2)");
  network.stall();
  await startTournament(teacher, "Round robin");
  const board = await atBoard(ben);
  expect(await atBoard(ann)).toBe(board);

  // A look at the standings during a game is no reason to be sent back.
  await ben.page.goto(ben.site + path);
  await ben.page.getByRole("link", { name: "Go to your board" }).click();
  expect(await atBoard(ben)).toBe(board);
});

test("the private link makes a second device the organiser's, and the public one does not", async ({ person, tolerated }) => {
  tolerated.push(/status of 404/);
  const [laptop, phone, ann] = [await person(), await person(PHONE), await person()];
  const { path } = await createClub(laptop, "Club");
  await joinClub(ann, path, "Ann");
  await expect(ann.page.locator("#club-plan, .row-menu, #club-private-link")).toHaveCount(0);

  await phone.page.goto(await laptop.page.locator("#club-private-link input").inputValue());
  await phone.page.locator("#member-0 .row-menu > summary").click();
  expect(phone.page.url()).toBe(phone.site + path);
  await expect(phone.page.locator("#club")).not.toHaveAttribute("data-loading");
  await phone.page.locator("#member-0 [name=name]").fill("<i>Anna");
  await phone.button("Rename").click();
  await expect(ann.page.locator("#club-status")).toContainText("You are <i>Anna");
  // This shows that the phone's socket is open. One that opens after the club is deleted logs an error.
  await expect(phone.page.locator("#member-0")).toContainText("<i>Anna");
  await phone.button("Close the door to newcomers").click();
  await remove(laptop, "<i>Anna");
  await expect(ann.page.locator("#club-joining")).toContainText("The club is closed to newcomers.");

  await laptop.page.locator("#club-erase summary").click();
  await laptop.button("Delete the club").click();
  await expect(ann.page.locator(".problem-page")).toBeVisible();
});

test("an outsider sees no name, needs the renewed code, and loses the projector with its link", async ({ person }) => {
  const [teacher, ann, wall, outsider] = [await person(), await person(), await person(), await person(PHONE)];
  const { path, code } = await createClub(teacher, "Class 4b");
  await joinClub(ann, path, "Annabel");
  await openProjector(teacher, wall);
  await expect(wall.page.locator(".names")).toHaveText("Annabel");
  await teacher.button("Revoke the link").click();
  await expect(wall.page.locator("#club-locked")).toBeVisible();

  await teacher.page.locator("#club-renew summary").click();
  await teacher.button("Get a new code").click();
  await expect(teacher.page.locator(".join-code strong")).not.toHaveText(code);
  await outsider.page.goto(outsider.site + path);
  await outsider.page.getByLabel("The club’s code").fill(code);
  await outsider.page.locator("#club-join [name=name]").fill("Ben");
  await outsider.button("Join").click();
  await expect(outsider.page.locator("#club-refusal")).toContainText("That isn’t this club’s code");
  for (const { page } of [wall, outsider]) expect(await page.content()).not.toContain("Annabel");
  await joinClub(outsider, (await teacher.page.locator("#club-invitation input").inputValue()).replace(teacher.site, ""), "Ben");
  await expect(outsider.page.locator("#club-members")).toContainText("Annabel");
});

test("the organiser says whose place a misspelt request is for, and erases a former member's name", async ({ person }) => {
  const [teacher, ann, ben, spare] = [await person(), await person(), await person(), await person(PHONE)];
  const { path } = await createClub(teacher, "Class 4b");
  await joinClub(ann, path, "Annabel");
  await joinClub(ben, path, "Ben");
  await spare.page.goto(spare.site + path);
  await spare.page.locator("#club-recover summary").click();
  await spare.page.getByLabel("Your name in this club").fill("Benny");
  await spare.button("Ask for my place").click();
  await teacher.page.getByLabel("Who is it?").selectOption({ label: "Ben" });
  await teacher.button("Give the place back").click();
  await expect(spare.page.locator("#club-status")).toContainText("You are Ben");

  await expect(teacher.page.locator("#club-planning")).toContainText("(2 of 2)");
  await startTournament(teacher, "Round robin");
  await atBoard(spare);
  await remove(teacher, "Annabel");
  await teacher.page.locator("#club-former > summary").click();
  await teacher.page.locator("#former-0 summary").click();
  await teacher.button("Erase the name").click();
  await expect.poll(() => standings(spare.page.locator("body")).catch(() => [])).toEqual(["Ben 1", "Former memberwithdrawn 0"]);
});

test("what the organiser has unfolded and typed stays when its card moves to the other column", async ({ person }) => {
  const [teacher, ann, ben] = [await person(), await person(), await person()];
  const { path } = await createClub(teacher, "Class 4b");
  await joinClub(ann, path, "Ann");
  await joinClub(ben, path, "Ben");
  await expect(teacher.page.locator("#club-planning")).toContainText("(2 of 2)");
  await expect(teacher.page.locator("#club")).not.toHaveAttribute("data-loading");
  const list = teacher.page.locator("#club-class-list textarea");
  await teacher.page.locator("#club-class-list > summary").click();
  await list.fill("Cem");
  await startTournament(teacher, "Round robin");
  await Promise.all([atBoard(ann), atBoard(ben)]);
  await beat(ann, ben);
  await expect(teacher.page.locator("#club-standings")).toContainText("Final standings");
  await expect(list).toBeVisible();
  await expect(list).toHaveValue("Cem");
});

for (const [locale, colorScheme] of [["de", "dark"], ["fr", "light"]] as const) {
  test(`axe finds nothing in a club, and no page overflows: ${locale}, ${colorScheme}`, async ({ person }) => {
    const options = { locale, colorScheme, viewport: { width: 320, height: 568 } };
    const [teacher, ann, ben] = [await person(options), await person(options), await person(options)];
    const check = async ({ page }: Player): Promise<void> => {
      // Until the wasm has come, its buttons are faded.
      await expect(page.locator("#club[data-loading]")).toHaveCount(0);
      await page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
      expect((await new AxeBuilder({ page }).options({ preload: false }).setLegacyMode().analyze()).violations, page.url()).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(320);
    };
    const { path } = await createClub(teacher, "W".repeat(60), "nine");
    await joinClub(ann, path, "W".repeat(20));
    await ben.page.goto(ben.site + path);
    for (const player of [ben, ann]) await check(player);
    await joinClub(ben, path, "Ben");
    await expect(teacher.page.locator("#club-members [data-doing=free]")).toHaveCount(2);
    await check(teacher);
    await teacher.page.goto(`${teacher.site}${path}/cards`);
    await teacher.page.locator("#card-controls [name=command]").click();
    await expect(teacher.page.locator(".member-cards li")).toHaveCount(2);
    await teacher.page.goto(teacher.site + path);
    await teacher.page.locator("#club-plan > summary").click();
    await teacher.page.locator("#club-start").click();
    await atBoard(ann);
    await expect(teacher.page.locator("#club-round")).toBeVisible();
    for (const player of [teacher, ann]) await check(player);
    for (const page of [...["results", "results?season=1", "projector", "pairings", "cards"].map((page) => `${path}/${page}`), "/club", "/puzzles/sheet"]) {
      await teacher.page.goto(teacher.site + page);
      await check(teacher);
    }
  });
}

test("a second tap during a slow one is carried out after it", async ({ person, network }) => {
  const [teacher, ann] = [await person({ site: network.url }), await person()];
  const { path } = await createClub(teacher, "Club");
  await joinClub(ann, path, "Ann");
  await teacher.page.locator("#member-0 .row-menu > summary").click();
  await teacher.page.locator("#member-0 [name=name]").fill("Anna");
  network.hold();
  await teacher.button("Rename").click();
  await teacher.button("Close the door to newcomers").click();
  network.release();
  await expect(ann.page.locator("#club-status")).toContainText("You are Anna");
  await expect(ann.page.locator(".join-code")).toContainText("closed");
});

test("a game that ends before its page follows the club still leads back, and a finished game does not", async ({ person, tolerated }) => {
  tolerated.push(/Service Worker registration blocked/);
  const [teacher, ann, ben] = [await person(), await person({ serviceWorkers: "block" }), await person()];
  const { code } = await createClub(teacher, "Class 4b");
  await joinClub(ann, `/c/${code}`, "Ann");
  await joinClub(ben, `/c/${code}`, "Ben");
  let letConnect = () => {};
  const mayConnect = new Promise<void>((resolve) => (letConnect = resolve));
  await ann.page.routeWebSocket(/\/api\/clubs\/.*\?game=/, async (socket) => {
    await mayConnect;
    socket.connectToServer();
  });
  await startTournament(teacher, "Round robin");
  const [board] = await Promise.all([atBoard(ann), atBoard(ben)]);
  await beat(ann, ben);
  await expect(teacher.page.getByText("Final standings").first()).toBeVisible();
  letConnect();
  await expect(ann.page.locator("#club-standings")).toBeVisible();

  await ann.page.clock.install();
  await ann.open(board);
  await expect(ann.page.locator(".news").first()).toBeAttached();
  await ann.page.clock.runFor(8000);
  await expect(ann.page).toHaveURL(new RegExp(`${board}$`));
});
