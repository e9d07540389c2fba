import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** A name that reaches loopback but, unlike `localhost`, is not a secure origin. */
export const INSECURE_HOST = "club.test";

/** `$CHROMIUM`, or one on the PATH. With neither, Playwright uses the one it downloaded. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return process.env.CHROMIUM ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const launchOptions: LaunchOptions = {
  executablePath: findChromium(),
  args: [`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`, "--no-proxy-server"],
};
