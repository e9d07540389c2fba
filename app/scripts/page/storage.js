// The scripts in this folder run inline on every page, as one. This one comes first.
/* exported withStorage, keysFrom, savedGames */

/**
 * Runs something that uses the browser's storage, which may be blocked or hold something unreadable.
 * @template T
 * @param {() => T} use
 */
function withStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} prefix */
function keysFrom(prefix) {
  return withStorage(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];
}

/** The keys under which this browser keeps games; see app/src/browser/saved_games.rs. */
function savedGames() {
  return keysFrom("morris.game.");
}
