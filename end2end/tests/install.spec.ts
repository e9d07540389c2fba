import { wholeBrowser } from "../support/chromium.ts";
import { expect, test } from "../support/fixtures.ts";

test.use({ launchOptions: wholeBrowser });

test("the browser finds nothing against installing the site", async ({ person, server }) => {
  const player = await person();
  await player.page.goto(server.url);
  await player.installed();
  const browser = await player.page.context().newCDPSession(player.page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  const manifest = JSON.parse((await browser.send("Page.getAppManifest")).data ?? "");
  for (const { src } of manifest.icons) expect((await fetch(`${server.url}/app/${src}`)).headers.get("content-type")).toBe("image/png");
});
