import { seedCatalogue } from './features/catalogue/seed';
import { seedArticles } from './features/content/seed';
import { seedFirstEvent } from './features/events/seed';
import type { Services } from './services';

/** Runs at every start. It adds what is missing and never changes what an operator has edited. */
export async function seed(services: Services): Promise<void> {
  await seedCatalogue(services);
  await seedArticles(services);
  await seedFirstEvent(services);
}
