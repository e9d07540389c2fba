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

export const launchOptions: LaunchOptions = {
  // With neither, Playwright uses the one it downloaded.
  executablePath: process.env.CHROMIUM ?? onPath(["chromium", "chromium-browser", "google-chrome"]),
  args: [`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`, "--no-proxy-server"],
};
