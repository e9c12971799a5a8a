/** `npx tsx src/parking-pro-xtreme/plan.ts` replaces each route that no longer parks cleanly. */
// oxlint-disable-next-line determinism/rules -- a tool for authors, which no run ever loads
import { writeFileSync } from 'node:fs';
import { autoplay } from '@playloft/engine/rules';
import { bot, routeOf } from './bot';
import { LOTS } from './lots';
import { planRoute } from './planner';
import { rules } from './rules';

/** In the order of the levels. */
const routes: string[] = [];
for (const [index, { name }] of LOTS.entries()) {
  const level = index + 1;
  const { state } = autoplay(rules, bot, { seed: 1, level, options: { car: 'sports' } });
  const route = state.stage === 'parked' && state.damage === 0 ? routeOf(level) : planRoute(level);
  routes.push(route ?? '');
  console.log(`${level} ${name}: ${route ?? 'no route'}`);
}
writeFileSync(new URL('routes.json', import.meta.url), `${JSON.stringify(routes, null, 2)}\n`);
