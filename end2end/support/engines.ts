// Firefox and WebKit as the system has them. Playwright drives only its own patched builds of those.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { onPath } from "./chromium.ts";

/** As much of a tab as the tour needs. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  click(selector: string): Promise<void>;
  /** The value of a JavaScript expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<void>;
}

export async function firefox(): Promise<Tab> {
  const executablePath = process.env.FIREFOX ?? onPath(["firefox-esr", "firefox"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: { width: 1000, height: 800 } });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    click: (selector) => page.click(selector),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

/** WebKitGTK, the engine of Safari. It has no headless mode, so it gets a display of its own. */
export async function webkit(): Promise<Tab> {
  const port = await freePort();
  const server = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  try {
    await expect.poll(() => fetch(`${url}/status`).then(({ ok }) => ok, () => false)).toBe(true);
    const driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
    return {
      goto: (url) => driver.get(url),
      click: (selector) => driver.findElement(By.css(selector)).click(),
      evaluate: (expression) => driver.executeScript(`return ${expression}`),
      close: () => driver.quit().finally(() => endGroup(server)),
    };
  } catch (error) {
    endGroup(server);
    throw error;
  }
}

function endGroup({ pid }: ChildProcess): void {
  if (pid) process.kill(-pid);
}

async function freePort(): Promise<number> {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}
