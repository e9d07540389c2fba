// What the build supplies: the exports of app/worker, and the service worker's constants.

export default function load(): Promise<unknown>;

export class Searcher {
  constructor(six: Uint8Array, nine: Uint8Array, twelve: Uint8Array);
  answer(job: string): string;
  bench(): bigint;
}

declare global {
  const ASSETS: string;
  const FILES: string[];
}
