// Prints the browser's figures in docs/performance.md. Set MORRIS to a release binary.
import { spawnSync } from "node:child_process";
import { benchInWorker, benchNatively } from "../support/bench.ts";
import { expect, NETWORK_FAILURE, test } from "../support/fixtures.ts";
import { BINARY } from "../support/server.ts";

test("the worker's speed", async ({ seated }) => {
  const player = await seated({ opponent: "local" });
  await player.installed();
  for (let run = 0; run < 3; run++) {
    const [native, worker] = [benchNatively(), await benchInWorker(player.page)];
    console.log({ native, worker, share: (worker.perSecond / native.perSecond).toFixed(2) });
  }
});

for (const sound of [false, true]) {
  test(`the page's thread while Hard thinks, sound ${sound ? "on" : "off"}`, async ({ seated, server, tolerated }) => {
    tolerated.push(NETWORK_FAILURE);
    const player = await seated({ opponent: "hard" });
    await player.installed();
    await player.page.evaluate((sound) => localStorage.setItem("morris.sound", String(sound)), sound);
    await player.reload();
    await server.stop();
    await player.offline();
    const seen = await player.page.evaluateHandle(() => {
      const seen = { turn: 1, tasksOver50Millis: [] as object[] };
      const note = ({ duration }: PerformanceEntry) => seen.tasksOver50Millis.push({ turn: seen.turn, duration });
      new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "longtask" });
      return seen;
    });
    for (let turn = 1; turn <= 6; turn++) {
      await player.page.locator("[data-state=target]").first().click();
      await player.page.evaluate(() => document.querySelector("[data-state=removable]")?.dispatchEvent(new Event("click", { bubbles: true })));
      await expect(player.moves).toHaveCount(2 * turn);
      await seen.evaluate((seen) => seen.turn++);
    }
    console.log((await seen.jsonValue()).tasksOver50Millis);
  });
}

test("the review of 60 plies", async ({ person, server }) => {
  let [seed, moves]: [number, string[]] = [1, []];
  while (moves.length < 60) {
    const input = `setoption name Seed value ${seed}\nposition startpos moves ${moves.join(" ")}\ngo nodes 2000\n`;
    const [, best] = /bestmove (\S+)/.exec(spawnSync(BINARY, ["engine"], { input, encoding: "utf8" }).stdout) ?? [];
    [seed, moves] = best === "none" ? [seed + 1, []] : [seed, [...moves, best]];
  }
  const [{ page }, began] = [await person(), Date.now()];
  await page.goto(`${server.url}/review?moves=${moves.join("_")}`);
  await page.waitForFunction(() => document.querySelector("progress")?.hidden, undefined, { timeout: 120_000 });
  console.log(`${(Date.now() - began) / 1000} s, from an empty cache`);
});
