import { seedCatalogue } from './features/games/catalogue/seed';
import { seedArticles } from './features/site/articles/seed';
import { seedFirstEvent } from './features/play/events/seed';
import { seedQuests } from './features/play/progress/seed';
import { seedProducts } from './features/store/seed';
import { ARCHIVES_DIR } from './paths';
import type { Services } from './services';

/** Runs at every start. It adds what is missing and never changes what an operator has edited. */
export async function seed(services: Services, archivesDir = ARCHIVES_DIR): Promise<void> {
  await seedCatalogue(services);
  await seedArticles(services);
  await seedFirstEvent(services);
  await seedQuests(services);
  await seedProducts(services, archivesDir);
}
