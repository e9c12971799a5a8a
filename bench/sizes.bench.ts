/** Ten times the run, and ten times the archive: time and memory must grow no faster than the job. */
import { randomBytes } from 'node:crypto';
import {
  bearerClient,
  type BuiltSite,
  type Client,
  clientOf,
  press,
  startBuiltSite,
  zipOf,
} from '@playloft/api/testing';
import { at, type LogEntry, range } from '@playloft/engine/rules';
import { botRun, GAME } from './bot-runs';
import { addedMegabytes, type Figure, median, timeMs } from './figures';
import { adminOf } from './staff';

const USUAL_MOVES = 2000;
const USUAL_ARCHIVE_MB = 20;
const DOWNLOADS = 4;
const MOST_ADDED_MB = 100;

/** The bot's run, after its first move has been made and taken back until the log is this long. */
async function submitMs(player: Client, moves: number): Promise<number> {
  const { run_id, seed } = await player.call('games/start_run', { navigate: GAME });
  const { ticks, log } = await botRun(seed);
  const dithering = range((moves - log.length) >> 1).flatMap((): LogEntry[] => [
    at(log, 0),
    [0, 'undo'],
  ]);
  return timeMs(() =>
    player.call('games/update_user_coins', { run_id, ticks, log: [...dithering, ...log] }),
  );
}

async function longRuns(site: BuiltSite, player: Client): Promise<Figure[]> {
  const times: [number, number][] = [];
  await submitMs(player, USUAL_MOVES);
  const added = await addedMegabytes(site.pid(), async () => {
    for (const _round of range(7))
      times.push([await submitMs(player, USUAL_MOVES), await submitMs(player, 10 * USUAL_MOVES)]);
  });
  const [usual, value] = [median(times.map(([ms]) => ms)), median(times.map(([, ms]) => ms))];
  return [
    {
      measure: `Submitting a run of ${10 * USUAL_MOVES} moves, median`,
      value,
      unit: 'ms',
      baseline: { name: `one of ${USUAL_MOVES}`, value: usual },
      target: { text: 'at most 10 ×', met: value <= 10 * usual },
    },
    { measure: 'Memory added meanwhile', value: added, unit: 'MB' },
  ];
}

async function downloads(site: BuiltSite, player: Client): Promise<Figure> {
  const admin = await adminOf(site);
  await player.call('shop/add_cart', { game_details: '{"game_id":1}' });
  await press((await player.call('user/Create_payment')).url, 'pay');

  async function addedBy(megabytes: number): Promise<number> {
    const zip = zipOf({ 'large.bin': randomBytes(megabytes * 2 ** 20) });
    await admin.upload('admin/upload_product_archive', zip, { id: 1, version: '2' });
    const { url } = await player.call('shop/source_code_downlaod', { game_id: 1 });
    async function download(): Promise<void> {
      let bytes = 0;
      await (
        await fetch(url)
      ).body?.pipeTo(new WritableStream({ write: (chunk) => void (bytes += chunk.length) }));
      if (bytes !== zip.length) throw new Error(`${bytes} of ${zip.length} bytes came`);
    }
    await site.restart();
    return addedMegabytes(site.pid(), () => Promise.all(range(DOWNLOADS).map(download)));
  }
  const [usual, value] = [await addedBy(USUAL_ARCHIVE_MB), await addedBy(10 * USUAL_ARCHIVE_MB)];
  return {
    measure: `Memory added by ${DOWNLOADS} downloads of ${10 * USUAL_ARCHIVE_MB} MB at once`,
    value,
    unit: 'MB',
    baseline: { name: `the same of ${USUAL_ARCHIVE_MB} MB`, value: usual },
    target: { text: `under ${MOST_ADDED_MB} MB`, met: value < MOST_ADDED_MB },
  };
}

export default async function sizes(): Promise<Figure[]> {
  const site = await startBuiltSite({ FEATURE_STORE: 'true' });
  try {
    const form = {
      email_address: 'ann@example.com',
      password: 'bench',
      user_name: 'Ann',
      mobile_number: '123456',
    };
    const player = bearerClient(
      site.url,
      (await clientOf(site.url).call('user/user_register', form)).token,
    );
    return [...(await longRuns(site, player)), await downloads(site, player)];
  } finally {
    await site.stop();
  }
}
