import { readdirSync, readFileSync } from "node:fs";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.ts";
import { alternate } from "../support/player.ts";
import { SCREENS } from "../support/tour.ts";

const LOCALES = new URL("../../app/locales/", import.meta.url);

test("two friends each get their own language from one link", async ({ person }) => {
  const [host, guest] = [await person({ locale: "de-AT" }), await person({ locale: "fr-CA" })];
  await guest.join(await host.start("friend"));
  await expect(host.prompt).toHaveText("Du bist dranSetze einen Stein auf einen freien Punkt.");
  await host.play("d6");
  await expect(guest.prompt).toHaveText("À vous de jouerPosez un pion sur un point libre.");
  await expect(guest.point("d6")).toHaveAccessibleName("d6, pion blanc");
});

test("the language switch keeps the page and is remembered", async ({ person }) => {
  const player = await person({ locale: "pt-BR" });
  const address = await player.start("easy");
  await expect(player.prompt).toContainText("Your turn");
  await player.button("Deutsch").click();
  await expect(player.prompt).toContainText("Du bist dran");
  await expect(player.page).toHaveURL(address);
  await player.page.goto(player.site);
  await expect(player.page.locator("h1")).toHaveText("Mühle spielen");
});

test("each language has the digits, the decimal separator and the direction that Intl gives it", () => {
  const codes = readdirSync(LOCALES);
  expect(codes.length).toBeGreaterThanOrEqual(9);
  for (const code of codes) {
    const source = readFileSync(new URL(`${code}/language.ftl`, LOCALES), "utf8");
    const fact = (key: string) => new RegExp(`^${key} = (.*)`, "m").exec(source)?.[1] ?? "";
    const [tag, digits] = [fact("language-tag"), [...fact("digits")]];
    const format = new Intl.NumberFormat(tag);
    expect(digits, code).toEqual([...Array(10).keys()].map((digit) => format.format(digit)));
    expect(format.format(2.5), code).toBe(digits[2] + fact("decimal-separator") + digits[5]);
    expect(fact("language-direction"), code).toBe(new Intl.Locale(tag).textInfo.direction);
  }
});

test("whoever arrives at a language's address keeps it from page to page, into a game and offline", async ({ person, server, tolerated }) => {
  tolerated.push(NETWORK_FAILURE);
  const [player, friend] = [await person(), await person({ locale: "ru" })];
  const { page, site } = player;
  const kept = () => page.evaluate(async () => (await caches.match("/rules", { ignoreVary: true }))?.headers.get("content-language"));
  // The service worker has fetched some of its pages in German when the language changes, and cannot finish before that.
  const context = page.context();
  const held = context.waitForEvent("request", (request) => request.url().endsWith("/offline/game"));
  await context.route("**/offline/game", (route) => page.waitForURL("**/fr/**").then(() => route.continue()), { times: 1 });
  await page.goto(`${site}/de/course`);
  await page.locator(".course li a").first().click();
  await expect(page).toHaveURL(`${site}/de/lesson?id=blocking&exercise=1`);
  await expect(page.locator("h1")).toHaveCount(1);
  await held;
  await player.button("Français").click();
  await expect(page).toHaveURL(`${site}/fr/lesson?id=blocking&exercise=1`);
  await expect.poll(kept).toBe("fr");

  await page.context().clearCookies();
  await page.goto(`${site}/de`);
  await page.locator("[name=opponent][value=friend]").click();
  await player.online();
  expect(page.url()).toMatch(new RegExp(`^${site}/game/\\w{32}$`));
  await friend.join(page.url());
  await expect(player.prompt).toContainText("Du bist dran");
  await expect(friend.page.locator("html")).toHaveAttribute("lang", "ru");

  await expect.poll(kept).toBe("de");
  await server.stop();
  await page.goto(`${site}/de/learn`);
  await expect(page.locator("main")).not.toHaveAttribute("data-loading");
  await expect(page.locator(".eyebrow")).toHaveText("Schritt 1 von 7");
});

test("the kept pages are not fetched again while their language stays", async ({ person }) => {
  const player = await person({ locale: "zh-CN" });
  const { page, site } = player;
  const kept = () => page.evaluate(async () => (await caches.match("/rules", { ignoreVary: true }))?.headers.get("content-language"));
  await page.goto(`${site}/rules`);
  await player.installed();
  let fetches = 0;
  page.context().on("request", (request) => (fetches += Number(request.url().endsWith("/offline/game"))));
  await page.goto(site);
  await player.keptUp();
  await page.context().addCookies([{ name: "morris_language", value: "zh", url: site }]);
  const asked = page.context().waitForEvent("response", (response) => response.request().method() === "HEAD");
  await page.goto(`${site}/fr/learn`);
  await asked;
  // The worker takes the pages' messages in turn, so this change comes after all that the others have caused.
  await player.button("Deutsch").click();
  await expect.poll(kept).toBe("de");
  expect(fetches).toBe(1);
});

test("a visitor fetches only their own texts, and only the fonts that those need", async ({ person }) => {
  const latin = ["figtree.woff2", "fraunces.woff2"];
  for (const [code, fonts] of Object.entries({ en: latin, zh: [], hu: ["figtree-extended.woff2", "fraunces-extended.woff2", ...latin] })) {
    const player = await person({ locale: "fr" });
    await player.page.goto(`${player.site}/${code}/rules`);
    await player.installed();
    const urls = await player.page.evaluate(async () => {
      const kept = await (await caches.open((await caches.keys())[0])).keys();
      return [...performance.getEntriesByType("resource").map(({ name }) => name), ...kept.map(({ url }) => url)];
    });
    const names = new Set(urls.map((url) => url.split("/").pop() ?? "").filter((name) => /\.(woff2|jsonl)$/.test(name)));
    expect(names).toEqual(new Set([...fonts, `${code}.play.jsonl`, `${code}.study.jsonl`]));
  }
});

test("Persian runs right to left around a board and moves that do not, with names of any script", async ({ person }) => {
  const [sara, ben] = [await person({ ...SCREENS.desktop, locale: "fa-IR" }), await person()];
  await ben.join(await sara.start("friend", { name: "سارا 7", clock: "600" }), "Ben!");
  await alternate(sara, ben, "a7 g1");
  await expect(ben.prompt).toContainText("\u2068سارا 7\u2069 to move");
  await sara.play("d6");
  await expect(sara.prompt).toContainText("\u2068Ben!\u2069");
  await expect(sara.page.locator(".near .clock")).toHaveText(/^[۰-۹]+:[۰-۹]{2}$/);
  await expect(sara.page.locator(".near .men")).toContainText("۷");
  await expect(sara.moves).toHaveText(["a7", "g1", "d6"]);

  const [a7, g1, first, second, brand, nav] = await Promise.all(
    [sara.point("a7"), sara.point("g1"), sara.moves.nth(0), sara.moves.nth(1), sara.page.locator(".brand"), sara.page.locator(".masthead nav")].map(
      async (part) => (await part.boundingBox())?.x ?? NaN,
    ),
  );
  expect([a7 < g1, first < second, brand > nav]).toEqual([true, true, true]);
});

test("a code that is typed in Persian digits pairs a device", async ({ person }) => {
  const [laptop, phone] = [await person(), await person({ locale: "fa" })];
  await Promise.all([laptop, phone].map(({ page, site }) => page.goto(`${site}/me/pair`)));
  await laptop.page.locator("[action='/me/pair/show'] button").click();
  const code = await laptop.page.locator(".code").innerText();
  await phone.page.locator("[name=code]").fill(code.replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹"[Number(digit)]));
  await phone.page.keyboard.press("Enter");
  await expect(laptop.page.locator(".number")).toHaveText(await phone.page.locator(".number").innerText());
});
