// Photographs every page and game state into test-results/screenshots, to be looked at.
import { NETWORK_FAILURE, test } from "../support/fixtures.ts";
import { SCREENS, tour } from "../support/tour.ts";

for (const [screen, options] of Object.entries(SCREENS)) {
  for (const colorScheme of ["light", "dark"] as const) {
    test(`${screen} ${colorScheme}`, async ({ server, person, tolerated }) => {
      tolerated.push(/status of 404/, NETWORK_FAILURE);
      const newPerson = () => person({ ...options, colorScheme, locale: process.env.LOCALE ?? "en" });
      await tour(server, newPerson, async (state, { page }) => {
        const fullPage = ["rules", "start", "moving-first", "opponents", "my-games", "review", "analysis", "editor", "puzzle"].includes(state);
        const path = `test-results/screenshots/${screen}-${colorScheme}-${state}.png`;
        await page.screenshot({ path, fullPage, animations: "disabled" });
      });
    });
  }
}
