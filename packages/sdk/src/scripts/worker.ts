/** Runs first in each worker of a sandboxed upload, and then loads the game's own script. */
import { standInForDatabases } from '../sandbox/databases';
import { createKeeper } from '../sandbox/keeper';
import { standInForWorkers, type WorkerStart } from '../sandbox/workers';

declare function importScripts(...addresses: string[]): void;

/** The worker really runs from a blob, against which no relative address resolves. */
function resolveAgainst(base: string): void {
  const beside = (address: unknown): unknown =>
    address instanceof Request ? address : new URL(String(address), base).href;
  function resolving<Native extends object>(native: Native, at: number): Native {
    const fixed = (args: unknown[]): unknown[] =>
      args.map((arg, index) => (index === at ? beside(arg) : arg));
    return new Proxy(native, {
      apply: (target, self, args) => Reflect.apply(target as () => void, self, fixed(args)),
      construct: (target, args, kind) => Reflect.construct(target as () => void, fixed(args), kind),
    });
  }
  const load = importScripts;
  Object.assign(self, {
    fetch: resolving(fetch, 0),
    Request: resolving(Request, 0),
    importScripts: (...addresses: string[]) =>
      load(...addresses.map((each) => String(beside(each)))),
  });
  XMLHttpRequest.prototype.open = resolving(Reflect.get(XMLHttpRequest.prototype, 'open'), 1);
  Object.defineProperty(self, 'location', { value: new URL(base) });
}

async function start(
  { address, source, isModule, entries, script }: WorkerStart,
  port: MessagePort,
): Promise<void> {
  const keeper = createKeeper(entries, (changes) => port.postMessage(changes));
  await standInForDatabases(keeper);
  if (!source) resolveAgainst(address);
  if ('Worker' in self) standInForWorkers(keeper, script, () => address);
  Reflect.deleteProperty(self, 'caches');
  const code = source ? URL.createObjectURL(source) : address;
  if (isModule) await import(code);
  else importScripts(code);
}

/** The first message is ours. The game's wait until its script is there to hear them. */
const held: MessageEvent[] = [];

function hold(event: MessageEvent): void {
  event.stopImmediatePropagation();
  const [port] = event.ports;
  if (held.push(event) > 1 || !port) return;
  void start(event.data, port)
    .catch(reportError)
    .then(() => {
      removeEventListener('message', hold);
      for (const { data, ports } of held.splice(0).slice(1)) {
        dispatchEvent(new MessageEvent('message', { data, ports: [...ports] }));
      }
    });
}

addEventListener('message', hold);
