// Redraws the link previews and the icons in public/, and the README's screenshot.
import { readFileSync } from "node:fs";
import { test } from "../support/fixtures.ts";
import { alternate } from "../support/player.ts";

const PREVIEWS = {
  three: "b2 a3 c3 a1",
  "three-diagonal": "b2 a3 c3 a1",
  six: "c4 b3 c5 d3 c2 d2",
  nine: "d6 f4 d2 b4 b6 g7 d3 d1",
  twelve: "b6 f4 d6 f6 a7 d7 e4 b4 d2 e3",
};

/** The board alone, in the middle of the picture, since chat apps crop it to any shape. */
const BOARD_ALONE = `
  body { background: #25624f } .masthead, footer, .game > :not(.board), .mark, .played { display: none }
  .game { display: block; padding: 0 } .board { width: 560px; margin: 33px auto }`;

for (const [rules, moves] of Object.entries(PREVIEWS)) {
  test(`preview of ${rules}`, async ({ seated }) => {
    const player = await seated({ opponent: "local", rules }, { viewport: { width: 1200, height: 630 }, bypassCSP: true });
    await player.play(moves);
    await player.page.mouse.move(0, 0);
    await player.page.addStyleTag({ content: BOARD_ALONE });
    await player.page.screenshot({ path: `../public/preview-${rules}.jpg`, quality: 80, animations: "disabled" });
  });
}

// Launchers crop an app's icon to a circle at worst, so it gets a margin.
for (const [name, size, margin] of [["icon", 180, 0], ["icon-192", 192, 12], ["icon-512", 512, 12]] as const) {
  test(name, async ({ page }) => {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin: ${margin}%; background: #ab7a48">${readFileSync("../public/icon.svg", "utf8")}`);
    await page.screenshot({ path: `../public/${name}.png` });
  });
}

test("screenshot for the README", async ({ person }) => {
  const [ann, ben] = [await person({ viewport: { width: 1200, height: 760 } }), await person()];
  await ben.join(await ann.start("friend", { name: "Ann", clock: "300" }), "Ben");
  await alternate(ann, ben, "d6 f4 d2 b4 d7 d5 g7 a7 b6 e4 f6xe4 e5");
  await ann.page.mouse.move(0, 0);
  await alternate(ann, ben, "c5 e4 g4 e3xc5");
  await ann.page.screenshot({ path: "../docs/screenshot.jpg", quality: 88, animations: "disabled" });
});
