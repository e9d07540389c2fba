import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { BINARY } from "./server.ts";

export interface Bench {
  nodes: number;
  perSecond: number;
}

export function benchNatively(): Bench {
  const [, nodes, perSecond] = /(\d+) nodes (\d+) nps/.exec(execFileSync(BINARY, ["bench"], { encoding: "utf8" })) ?? [];
  return { nodes: Number(nodes), perSecond: Number(perSecond) };
}

/** The same searches in a new worker. The time includes its start. */
export function benchInWorker(page: Page): Promise<Bench> {
  return page.evaluate(async () => {
    const began = performance.now();
    const worker = new Worker(`${document.body.dataset.assets}/worker.js`, { type: "module" });
    worker.postMessage("bench");
    const nodes = Number(await new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data))));
    worker.terminate();
    return { nodes, perSecond: Math.round((1000 * nodes) / (performance.now() - began)) };
  });
}
