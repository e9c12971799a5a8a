import type { TestSite } from './site';

export interface OpenedPage {
  status: number;
  headers: Headers;
  html: string;
}

/** As a browser is sent it, without following a redirect. */
export async function openPage({ url }: Pick<TestSite, 'url'>, path: string): Promise<OpenedPage> {
  const response = await fetch(url + path, { redirect: 'manual' });
  return { status: response.status, headers: response.headers, html: await response.text() };
}
