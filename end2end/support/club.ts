import { expect, type Locator } from "@playwright/test";
import { alternate, type Player } from "./player.ts";

/** Creates a club from the start screen, and returns its path and its code. */
export async function createClub({ page, site }: Player, name: string, game = "three"): Promise<{ path: string; code: string }> {
  await page.goto(site);
  await page.locator("a[href='/club']").click();
  await page.locator("[name=name]").fill(name);
  await page.locator(`[type=radio][name=game][value=${game}]`).check();
  await page.locator(".new-game .primary").click();
  // Until the wasm is there, a form loads a new page, which closes whatever a test has unfolded.
  await expect(page.locator("#club")).not.toHaveAttribute("data-loading");
  return { code: await page.locator(".join-code strong").innerText(), path: new URL(page.url()).pathname };
}

export async function joinClub({ page, site }: Player, path: string, name: string): Promise<void> {
  await page.goto(site + path);
  await page.locator("#club-join [name=name]").fill(name);
  await page.locator("#club-join button").click();
  await expect(page.locator("#club-status")).toContainText(name);
  await expect(page.locator("#club")).not.toHaveAttribute("data-loading");
}

/** Has the organiser make the projector's view-only link, and opens it on the wall. */
export async function openProjector(organiser: Player, wall: Player): Promise<void> {
  await organiser.page.locator("#club-projector-link summary").click();
  await organiser.page.locator("#club-projector-link [name=command]").click();
  await wall.page.goto(await organiser.page.locator("#club-projector-link input").inputValue());
  await expect(wall.page.locator(".wall")).toBeVisible();
}

export async function startTournament({ page }: Player, format: "Swiss system" | "Round robin"): Promise<void> {
  await page.locator("#club-plan > summary").click();
  await page.getByRole("radio", { name: format }).check();
  await page.locator("#club-start").click();
}

/** Waits until the player has been taken to a game other than `last`, and returns its path. */
export async function atBoard(player: Player, last = ""): Promise<string> {
  await player.page.waitForURL((url) => url.pathname.startsWith("/game/") && url.pathname !== last);
  await player.online();
  return new URL(player.page.url()).pathname;
}

/** Light and Dark, of two players at one board before its first move. */
export async function sides(one: Player, other: Player): Promise<[Player, Player]> {
  await expect.poll(async () => (await one.marked("target")).length + (await other.marked("target")).length).toBeGreaterThan(0);
  return (await one.marked("target")).length ? [one, other] : [other, one];
}

/** Plays a game of Three from its start. */
export async function beat(winner: Player, loser: Player): Promise<void> {
  const [light, dark] = await sides(winner, loser);
  await alternate(light, dark, light === winner ? "a1 b1 a2 b2 a3" : "b1 a1 c2 a2 c3 a3");
}

/** Each row as its name and its points. */
export function standings(within: Locator): Promise<string[]> {
  const rows = within.locator(".standings tbody tr");
  return rows.evaluateAll((all) => all.map((row) => `${row.querySelector("bdi, th")?.textContent?.trim()} ${row.querySelector(".points")?.textContent}`));
}

/** Pastes a class list, and returns the code on each member's card, by their name. */
export async function addClass({ page }: Player, list: string): Promise<Record<string, string>> {
  await page.locator("#club-class-list > summary").click();
  await page.locator("#club-class-list textarea").fill(list);
  await page.locator("#club-class-list button").click();
  await page.locator("#club-cards a").click();
  await expect(page.locator(".member-cards")).toBeVisible();
  await page.waitForLoadState();
  const cards = page.locator(".member-cards li").evaluateAll((all) => all.map((card) => ["h2", "strong"].map((part) => card.querySelector(part)?.textContent)));
  return Object.fromEntries(await cards);
}

/** Types a card's code at the clubs' entrance, and confirms. */
export async function useCard({ page, site }: Player, code: string): Promise<void> {
  await page.goto(`${site}/club`);
  await page.locator("[name=code]").fill(code.toLowerCase());
  await page.keyboard.press("Enter");
  await page.locator("#card-holder .primary").click();
  await page.waitForURL(/\/(club|game)\//);
}

/** Unfolds a member's controls on the organiser's page, and returns them. */
export async function manage({ page }: Player, name: string): Promise<Locator> {
  await page.getByLabel(`Manage ${name}`, { exact: true }).click();
  return page.locator("#club-members .row-menu[open]");
}

export async function remove(organiser: Player, name: string): Promise<void> {
  await (await manage(organiser, name)).getByText("Remove from the club").click();
  await organiser.button("Yes, remove").click();
}

/** How many sheets of A4 the page prints on. */
export async function printedPages({ page }: Player): Promise<number> {
  return (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
}
