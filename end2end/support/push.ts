import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { Page } from "@playwright/test";

/**
 * A push service on loopback, for one browser. It decrypts by RFC 8291 with Node's own cryptography, and hands
 * each message to the browser's real service worker.
 */
export class PushService {
  origin = "";
  private readonly keys = createECDH("prime256v1");
  private readonly auth = randomBytes(16);
  private deliver?: (message: string) => Promise<unknown>;
  private readonly server = createServer(async (request, response) => {
    await this.deliver?.(this.decrypt(await buffer(request)));
    response.writeHead(201).end();
  });

  async start(): Promise<void> {
    this.keys.generateKeys();
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  /** Chromium can subscribe only at Google's service, so that one step is replaced. */
  async serve(page: Page, site: string): Promise<void> {
    const keys = { p256dh: this.keys.getPublicKey("base64url"), auth: this.auth.toString("base64url") };
    await page.context().addInitScript((json) => {
      const subscription = { toJSON: () => json, unsubscribe: async () => delete localStorage.subscribed } as unknown as PushSubscription;
      PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? subscription : null);
      PushManager.prototype.subscribe = async () => {
        localStorage.subscribed = true;
        return subscription;
      };
    }, { endpoint: `${this.origin}/browser`, expirationTime: null, keys });

    const session = await page.context().newCDPSession(page);
    session.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      for (const { registrationId } of registrations) {
        this.deliver = (data) => session.send("ServiceWorker.deliverPushMessage", { origin: site, registrationId, data });
      }
    });
    await session.send("ServiceWorker.enable");
  }

  private decrypt(body: Buffer): string {
    const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.keys.getPublicKey(), sender]);
    const secret = Buffer.from(hkdfSync("sha256", this.keys.computeSecret(sender), this.auth, info, 32));
    const derive = (name: string, bytes: number): Buffer => Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${name}\0`, bytes));
    const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12)).setAuthTag(record.subarray(-16));
    const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
    return padded.subarray(0, padded.lastIndexOf(2)).toString();
  }
}
