import { expect, test } from 'vitest';
import { DAY_MS } from '../../../platform/clock';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { tidy } from '../../../tidy';

const site = await sharedSite();
const admin = await addStaff(site);
const [one, two, three] = (await admin.call('admin/list_games')).games;

test('reports count once each, wait on the dashboard, and are dismissed', async () => {
  const report = (navigate: string, note?: string) =>
    site.visitor.call('games/report_game', { navigate, problem: 'stuck', note });
  for (const note of [undefined, undefined, 'At level 3']) await report(two!.slug, note);
  await report(one!.slug);
  const reported = async () => (await admin.call('admin/list_reported_games')).games;
  expect(await reported()).toMatchObject([
    { id: two!.id, reports: 2 },
    { id: one!.id, reports: 1, latest: [{ problem: 'stuck', note: null }] },
  ]);
  expect((await admin.call('admin/get_dashboard')).waiting.reported_games).toBe(2);
  await admin.call('admin/dismiss_reports', { id: two!.id });
  expect(await reported()).toMatchObject([{ id: one!.id }]);
});

test('games that are left at once are listed by their share, once there are enough visits', async () => {
  for (const [{ slug }, brief, visits] of [
    [one!, 2, 6],
    [two!, 4, 5],
    [three!, 4, 4],
  ] as const) {
    for (let visit = 0; visit < visits; visit += 1)
      await site.visitor.call('games/record_visit', { navigate: slug, was_brief: visit < brief });
  }
  expect((await admin.call('admin/list_left_games')).games).toMatchObject([
    { id: two!.id, visits: 5, brief_visits: 4 },
    { id: one!.id, visits: 6, brief_visits: 2 },
  ]);

  site.clock.advance(91 * DAY_MS);
  await tidy(site.services);
  expect([await site.db.gameVisits.count(), await site.db.gameReport.count()]).toEqual([0, 0]);
});
