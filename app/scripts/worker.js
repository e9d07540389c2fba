// Runs the engine off the page's thread. A message is a job, and gets its answer or null.
import load, { Searcher } from "./engine.js";

/** @param {string} game */
async function weights(game) {
  const response = await fetch(new URL(`${game}.bin`, import.meta.url));
  return new Uint8Array(await response.arrayBuffer());
}

const searcher = Promise.all([weights("six"), weights("nine"), weights("twelve"), load()]).then(
  ([six, nine, twelve]) => new Searcher(six, nine, twelve),
);

addEventListener("message", async ({ data }) => {
  try {
    postMessage(data === "bench" ? (await searcher).bench() : (await searcher).answer(data));
  } catch (error) {
    postMessage(null);
    throw error;
  }
});
