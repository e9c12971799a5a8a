/** Notices a game's errors and missing files, for the console's trial run. */
import type { ProblemKind } from '../protocol';

const MAX_REPORTS = 100;
const MAX_LENGTH = 500;

function shortened(address: string): string {
  return address
    .replace(`${location.protocol}//${location.host}`, '')
    .replace(/^\/(game-files\/\d+\/[\w-]+\/)?/, '');
}

function describe(value: unknown): string {
  try {
    return String(value);
  } catch {
    return typeof value;
  }
}

export function watchProblems(send: (kind: ProblemKind, text: string) => void): void {
  const reported = new Set<string>();
  function report(kind: ProblemKind, text: string): void {
    if (reported.size >= MAX_REPORTS || reported.has(text)) return;
    reported.add(text);
    send(kind, text.slice(0, MAX_LENGTH));
  }

  function hear(event: Event): void {
    if (event instanceof ErrorEvent) {
      const place = event.filename ? ` (${shortened(event.filename)}:${event.lineno})` : '';
      return report('error', event.message + place);
    }
    const { currentSrc, src, href } = Object(event.target);
    const address: unknown = currentSrc || src || href;
    if (typeof address === 'string' && address !== '') report('missing', shortened(address));
  }
  addEventListener('error', hear, true);
  addEventListener('unhandledrejection', ({ reason }) => report('error', describe(reason)));

  // Engines that are compiled to WebAssembly print their errors, and throw none.
  console.error = new Proxy(console.error, {
    apply(print, self, values: unknown[]) {
      report('error', values.map(describe).join(' '));
      Reflect.apply(print, self, values);
    },
  });

  window.fetch = new Proxy(fetch, {
    async apply(ask, _self, args: Parameters<typeof fetch>) {
      const answer = await ask(...args);
      if (answer.status >= 400) report('missing', shortened(answer.url));
      return answer;
    },
  });

  // For what style sheets and XMLHttpRequest ask for. Safari does not give the status.
  new PerformanceObserver((list) => {
    for (const { name, responseStatus } of list.getEntries() as PerformanceResourceTiming[]) {
      if (responseStatus >= 400) report('missing', shortened(name));
    }
  }).observe({ type: 'resource', buffered: true });
}
