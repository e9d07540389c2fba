// How soon each browser is back online after a long outage.
import { setTimeout as sleep } from "node:timers/promises";
import { firefox, type Tab, webkit } from "../support/engines.ts";
import { expect, test } from "../support/fixtures.ts";

const OUTAGE_MILLIS = 130_000;

test("reconnecting after a long outage", async ({ person, network, server }) => {
  test.setTimeout(2 * OUTAGE_MILLIS);
  const { page } = await person({ site: network.url });
  const chromium: Tab = {
    goto: (url) => page.goto(url),
    click: (selector) => page.click(selector),
    evaluate: (expression) => page.evaluate(expression),
    close: () => page.close(),
  };
  const tabs = Object.entries({ chromium, firefox: await firefox(), webkit: await webkit() });
  const online = (tab: Tab): Promise<void> =>
    expect.poll(() => tab.evaluate(`document.querySelector(".screen")?.dataset.connection`), { intervals: [50], timeout: 90_000 }).toBe("online");
  try {
    for (const [, tab] of tabs) {
      await tab.goto(`${network.url}/game/${(await server.create({ opponent: "friend" })).id}`);
      await online(tab);
    }
    network.drop();
    await sleep(OUTAGE_MILLIS);
    network.restore();
    const began = performance.now();
    await Promise.all(tabs.map(([name, tab]) => online(tab).then(() => console.log(name, Math.round(performance.now() - began), "ms"))));
  } finally {
    await Promise.all(tabs.map(([, tab]) => tab.close()));
  }
});
