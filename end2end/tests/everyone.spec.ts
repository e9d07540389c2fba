import { AxeBuilder } from "@axe-core/playwright";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.ts";
import { SCREENS, tour } from "../support/tour.ts";

// Between them: both themes, all three languages, and the narrowest and widest screens.
for (const [colorScheme, locale, screen] of [["light", "en", "desktop"], ["dark", "de", "small"], ["light", "fr", "small"]]) {
  test(`axe finds nothing and no page overflows: ${colorScheme}, ${locale}, ${screen}`, async ({ server, person, tolerated }) => {
    test.slow();
    tolerated.push(/status of 404/, NETWORK_FAILURE);
    const newPerson = () => person({ ...SCREENS[screen], colorScheme, locale, reducedMotion: "reduce" });
    await tour(server, newPerson, async (state, { page }) => {
      const { violations } = await new AxeBuilder({ page }).options({ preload: false }).setLegacyMode().analyze();
      expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`), state).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), state).toBe(SCREENS[screen].viewport.width);
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
    });
  });
}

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
