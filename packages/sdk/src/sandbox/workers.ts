/** An opaque origin may start a worker only from a blob or from data. That loads scripts/worker.ts. */
import { type Change, type Entries, PREFIXES } from '../protocol';
import type { Keeper } from './keeper';

export interface WorkerStart {
  address: string;
  /** The code itself, where the address is a blob's or data. */
  source: Blob | undefined;
  isModule: boolean;
  entries: Entries;
  script: string;
}

const JAVASCRIPT = { type: 'text/javascript' };

/** At once, since a game may revoke a blob's address as soon as its worker is made. */
function sourceAt(address: string): Blob {
  const request = new XMLHttpRequest();
  request.open('GET', address, false);
  request.send();
  return new Blob([request.responseText], JAVASCRIPT);
}

function isOfDatabase([name]: Change): boolean {
  return name.startsWith(PREFIXES.database) || name.startsWith(PREFIXES.record);
}

export function standInForWorkers(keeper: Keeper, script: string, base: () => string): void {
  // Always a classic worker, which can load modules too: browsers refuse a module from such a blob.
  const loader = URL.createObjectURL(
    new Blob([`importScripts(${JSON.stringify(script)})`], JAVASCRIPT),
  );
  globalThis.Worker = class extends Worker {
    constructor(given: string | URL, options?: WorkerOptions) {
      const address = new URL(given, base()).href;
      super(loader, { name: options?.name });
      const start: WorkerStart = {
        address,
        source: /^(blob|data):/.test(address) ? sourceAt(address) : undefined,
        isModule: options?.type === 'module',
        entries: new Map([...keeper.entries].filter(isOfDatabase)),
        script,
      };
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<Change[]>) => keeper.write(data);
      super.postMessage(start, [port2]);
    }
  };
}
