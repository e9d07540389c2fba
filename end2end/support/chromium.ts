import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** A name that reaches loopback but, unlike `localhost`, is not a secure origin. */
export const INSECURE_HOST = "club.test";

/** The first of these programs that is on the PATH. */
export function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Only the whole browser shows notifications, and checks whether a site can be installed. */
export const wholeBrowser: LaunchOptions = {
  // With neither, Playwright uses the one it downloaded.
  executablePath: process.env.CHROMIUM ?? onPath(["chromium", "chromium-browser", "google-chrome"]),
  channel: "chromium",
  args: [`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`, "--no-proxy-server"],
};

/** The headless shell if there is one. It draws no window for each person, and so takes half the time. */
export const headlessShell: LaunchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath(["chromium-headless-shell"]) ?? wholeBrowser.executablePath,
  args: wholeBrowser.args,
};
