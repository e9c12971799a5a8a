import type { Frame } from '@playwright/test';

/** What a game can get at that is not its own. */
export function reachFrom(game: Frame, portal: string, otherGame: string): Promise<string[]> {
  return game.evaluate(
    async ([site, other]) => {
      const asPlayer = { method: 'POST', credentials: 'include' } as const;
      const probes = {
        cookies: () => document.cookie,
        page: () => parent.document.title,
        storage: () => localStorage.length + sessionStorage.length,
        api: async () => (await fetch(`${site}/api/v1/user/get_my_profile`, asPlayer)).ok,
        ownApi: async () => (await fetch('/api/v1/user/get_my_profile', asPlayer)).ok,
        steering: () => top && (top.location.href = `${site}/about-us`),
        async otherGame() {
          const frame = Object.assign(document.createElement('iframe'), { src: other });
          await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
          return frame.contentWindow?.localStorage.length;
        },
      };
      const reached = [];
      for (const [name, probe] of Object.entries(probes)) {
        if (await (async () => probe())().catch(() => false)) reached.push(name);
      }
      return reached;
    },
    [portal, otherGame],
  );
}
