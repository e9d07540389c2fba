// A short tour in Firefox and WebKit. The friend plays in Chromium.
import { firefox, webkit } from "../support/engines.ts";
import { expect, test } from "../support/fixtures.ts";

for (const [name, open] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} plays a friend, reconnects, and plays Hard in the worker`, async ({ person, network, server }) => {
    const tab = await open();
    // A page that is still loading has no answer.
    const see = (expression) => expect.poll(() => tab.evaluate(expression).catch(() => undefined));
    const connection = () => see(`document.querySelector(".screen")?.dataset.connection`);
    const moves = () => see(`[...document.querySelectorAll(".moves li")].map((move) => move.innerText.trim())`);
    const play = async (point) => {
      await see(`document.querySelector("[data-point=${point}]").dataset.state`).toBe("target");
      await tab.click(`[data-point=${point}] rect`);
    };
    try {
      await tab.goto(network.url);
      await tab.click("[value=friend]");
      await connection().toBe("online");
      const friend = await person();
      await friend.join(await tab.evaluate("location.href"));
      await play("d6");
      await friend.play("f4");
      await moves().toEqual(["d6", "f4"]);

      await tab.evaluate(`(window.sockets = 0, window.probes = 0, window.WebSocket = new Proxy(WebSocket, { construct: (real, given) => (sockets++, new real(...given)) }), window.fetch = new Proxy(fetch, { apply: (real, _, given) => (probes++, real(...given)) }), true)`);
      network.drop();
      await connection().toBe("offline");
      await play("b4");
      await see("probes").toBeGreaterThan(4);
      // Each failed socket would make Firefox wait longer with the next.
      await see("sockets").toBe(1);
      network.restore();
      await expect(friend.moves).toHaveText(["d6", "f4", "b4"]);

      await tab.goto(network.url);
      await tab.click("[value=hard]");
      await connection().toBe("online");
      await see("navigator.serviceWorker.controller?.state").toBe("activated");
      network.drop();
      await connection().toBe("offline");
      await play("d6");
      await moves().toHaveLength(2);
      network.restore();
      await connection().toBe("online");
      await moves().toEqual(await server.moves(await tab.evaluate("location.href")));
    } finally {
      await tab.close();
    }
  });
}
