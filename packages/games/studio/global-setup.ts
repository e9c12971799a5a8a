import { openStudio } from './server';

/** Playwright's workers read the configuration after this has run, and find the address there. */
export default async function serveStudio(): Promise<() => Promise<void>> {
  const studio = await openStudio();
  process.env['STUDIO_URL'] = studio.url;
  return () => studio.close();
}
