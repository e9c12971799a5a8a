import { createServer } from 'vite';

export interface Studio {
  url: string;
  close(): Promise<void>;
}

/** Serves the studio page on a free port of this machine. */
export async function openStudio(): Promise<Studio> {
  const server = await createServer({
    root: import.meta.dirname,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, hmr: false, ws: false, watch: null },
  });
  await server.listen();
  return { url: server.resolvedUrls?.local[0] ?? '', close: () => server.close() };
}
