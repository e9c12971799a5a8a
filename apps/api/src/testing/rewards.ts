/** A site whose chess has achievements, and whose quests a test chooses. */
import type { QuestPlan } from '@playloft/contracts';
import type { Achievement, Meta, Option } from '@playloft/engine/rules';
import type { Environment } from '../platform/config';
import { WITH_BONUSES } from './bonuses';
import { TEST_METAS, testArcade } from './games';
import { addPlayer, type TestPlayer } from './players';
import { freshSite, type TestSite } from './site';

/** Bronze, silver, gold and diamond: 15, 30, 60 and 120 coins. */
const ACHIEVEMENTS: Achievement[] = [
  { id: 'winner', name: 'Winner', description: 'Win.', won: true },
  { id: 'hundred', name: 'Hundred', description: 'Score 100.', leastScore: 100 },
  { id: 'thousand', name: 'Thousand', description: 'Score 1,000.', leastScore: 1000 },
  { id: 'myriad', name: 'Myriad', description: 'Score 10,000.', leastScore: 10_000 },
];

const PIECES: Option = {
  label: 'Pieces',
  default: 'wood',
  choices: [
    { value: 'wood', label: 'Wood' },
    { value: 'gold', label: 'Gold', earnedBy: 'hundred' },
  ],
};

const METAS: Meta[] = [
  ...TEST_METAS.map((meta) =>
    ['chess', 'pin-the-sticker'].includes(meta.slug)
      ? { ...meta, achievements: ACHIEVEMENTS, options: { ...meta.options, pieces: PIECES } }
      : meta,
  ),
  ...TEST_METAS.slice(0, 1).map((meta) => ({
    ...meta,
    slug: 'farm',
    name: 'Farm',
    coins: false,
    keepsWorld: true as const,
    achievements: [
      { id: 'first-egg', name: 'First Egg', description: 'Find one.', cue: { kind: 'egg' } },
    ],
  })),
];

type Plan = Omit<QuestPlan, 'enabled' | 'category'> & Partial<QuestPlan>;

/** Without `quests`, it keeps those of a new site. */
export async function rewardingSite(
  quests?: Plan[],
  settings: Environment = {},
): Promise<TestSite> {
  const site = await freshSite({
    arcade: testArcade(METAS),
    settings: { ...WITH_BONUSES, ...settings },
  });
  if (quests) {
    await site.db.quest.deleteMany();
    await site.db.quest.createMany({ data: quests });
  }
  return site;
}

export async function befriend(one: TestPlayer, other: TestPlayer): Promise<void> {
  await one.call('friends/ask', { code: (await other.call('friends/get_friends')).code });
  await other.call('friends/accept', { user_name: one.name });
}

export function addChild(site: TestSite, parentEmail: string): Promise<TestPlayer> {
  return addPlayer(site, undefined, {
    email: null,
    parentEmail,
    parentConfirmedAt: site.clock.now(),
  });
}
