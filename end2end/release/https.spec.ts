// The recipe in deploy/Caddyfile, on loopback, with Caddy's own authority in place of a public one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.ts";
import { alternate } from "../support/player.ts";

async function freePorts(count) {
  const listeners = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(listeners.map((listener) => once(listener, "listening")));
  const ports = listeners.map((listener) => listener.address().port);
  await Promise.all(listeners.map((listener) => once(listener.close(), "close")));
  return ports;
}

test("friends play through Caddy, over HTTPS and secure sockets", async ({ person, server }) => {
  const [folder, [http, https]] = [mkdtempSync(join(tmpdir(), "caddy-")), await freePorts(2)];
  const site = `https://localhost:${https}`;
  await server.restartWith("--public-url", site, "--trusted-proxy", "127.0.0.1");
  const recipe = readFileSync(new URL("../../deploy/Caddyfile", import.meta.url), "utf8");
  const local = ["admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1", `http_port ${http}`, `https_port ${https}`];
  const config = recipe.replace("morris.example", "localhost").replace("127.0.0.1:3000", new URL(server.url).host);
  writeFileSync(join(folder, "Caddyfile"), `{\n${local.join("\n")}\n}\n${config}`);
  const caddy = spawn("caddy", ["run"], { cwd: folder, stdio: "ignore", env: { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder } });
  const ended = once(caddy, "exit");
  try {
    const health = async () => {
      const ca = readFileSync(join(folder, "caddy/pki/authorities/local/root.crt"));
      const [response] = await once(get(`${site}/healthz`, { ca, family: 4 }), "response");
      return response.resume().statusCode;
    };
    await expect.poll(() => health().catch(String)).toBe(200);
    const redirect = await fetch(`http://localhost:${http}/rules`, { redirect: "manual" });
    expect(redirect.headers.get("location")).toMatch(/^https:\/\/localhost.*\/rules$/);

    // Chromium does not know Caddy's authority, which the request above has checked the certificate against.
    const options = { site, ignoreHTTPSErrors: true };
    const [ann, ben, sockets] = [await person(options), await person(options), []];
    for (const { page } of [ann, ben]) await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    ben.page.on("websocket", (socket) => sockets.push(socket.url()));
    await ben.join(await ann.start("friend"));
    await alternate(ann, ben, "d6 f4 b4");
    await expect(ben.moves).toHaveText(["d6", "f4", "b4"]);
    expect(sockets.at(-1)).toMatch(/^wss:/);
    expect((await ann.page.context().cookies()).filter(({ secure }) => secure).map(({ name }) => name)).toContain("morris_id");
    // Otherwise they would report that Caddy has gone.
    for (const { page } of [ann, ben]) await page.close();
  } finally {
    caddy.kill();
    await ended;
    rmSync(folder, { recursive: true });
  }
});
