import { expect, test } from "../support/fixtures.ts";
import { shortestGame } from "../support/games.ts";
import { alternate } from "../support/player.ts";

const BUDGET_BYTES = 450_000;

test("wasm, JS and CSS are served with brotli, cached for good, and within the budget", async ({ seated }) => {
  const { page } = await seated({ opponent: "local" });
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name, encodedBodySize }) => ({ name, encodedBodySize })),
  );
  const code = loaded.filter(({ name }) => /\.(wasm|js|css)$/.test(name));
  expect(code).toHaveLength(3);
  for (const { name } of code) {
    const headers = (await page.request.get(name, { headers: { "accept-encoding": "gzip, br" } })).headers();
    expect([headers["content-encoding"], headers["cache-control"]]).toEqual(["br", "public, max-age=31536000, immutable"]);
  }
  const total = code.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  console.log(`wasm, JS and CSS: ${total} bytes`);
  expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
});

test("the release plays a whole game by link, and against Hard", async ({ friends: { ann, ben } }) => {
  await alternate(ann, ben, shortestGame("nine", "dark:two-men"));
  await expect(ben.prompt).toContainText("You won");
  await ann.start("hard", { side: "dark" });
  await expect(ann.moves).toHaveCount(1);
});
