import { describe, expect, test } from 'vitest';
import type { AccountWorld, WorldAccount } from '../player/host';
import { createRng, MOST_SECONDS_AWAY, range, saved, secondsAway } from '../rules';
import { handOverWorlds } from './handover';
import { createKeeper } from './keeper';
import { pack, unpack } from './pack';
import type { Kept, Shelf } from './shelf';

function memoryShelf(): Shelf {
  const records = new Map<string, Kept>();
  return {
    read: async (key) => records.get(key),
    keys: async () => [...records.keys()],
    async swap(key, stamp, next) {
      if (records.get(key)?.stamp !== stamp) return false;
      if (next) records.set(key, next);
      else records.delete(key);
      return true;
    },
  };
}

/** A stand-in for the site's calls, which have tests of their own. */
function memoryAccount() {
  const account = {
    world: null as AccountWorld | null,
    read: async () => account.world,
    async write({
      version,
      packed,
      revision,
      writer,
      displaces,
    }: Parameters<WorldAccount['write']>[0]) {
      const old = account.world;
      if (old && old.revision !== revision && old.writer !== writer) return null;
      const aside = (displaces ? old : old?.aside) ?? null;
      account.world = { version, packed, writer, aside, revision: (old?.revision ?? 0) + 1 };
      return account.world.revision;
    },
  };
  return account;
}

const copy = (packed: string) => ({ version: 1, packed });
const texts = (copies: { packed: string }[]) => copies.map(({ packed }) => packed);

/** A tab that has opened the game, and goes on with the only copy if there is just one. */
async function tab(shelf: Shelf, account?: WorldAccount) {
  const keeper = createKeeper({ shelf, slug: 'mine', profile: account && 'ann', account });
  const copies = await keeper.find(({ packed }) => packed !== 'damaged');
  if (copies.length === 1) await keeper.settle(copies[0]!, []);
  async function play(packed: string) {
    await keeper.save(copy(packed), true);
    return keeper.send();
  }
  return { ...keeper, copies, play };
}

describe('keeping', () => {
  test('a world follows its player, and time alone makes no rival copy', async () => {
    const [account, phone, laptop] = [memoryAccount(), memoryShelf(), memoryShelf()];
    const first = await tab(phone, account);
    await first.play('one');
    await first.save(copy('one, later'), false);
    const second = await tab(laptop, account);
    expect(texts(second.copies)).toEqual(['one']);
    await second.play('two');
    expect(await first.isBehind()).toBe(true);
    expect(texts((await tab(phone, account)).copies)).toEqual(['two']);
  });

  test.each([0, 1])('devices that diverge keep both copies, if she takes copy %i', async (pick) => {
    const [account, phone] = [memoryAccount(), memoryShelf()];
    const first = await tab(phone, account);
    await first.play('one');
    await (await tab(memoryShelf(), account)).play('laptop');
    expect(await first.play('phone')).toBe('diverged');

    const asked = await tab(phone, account);
    expect(texts(asked.copies)).toEqual(['phone', 'laptop']);
    const [chosen, other] = [asked.copies[pick]!, asked.copies[1 - pick]!];
    await asked.settle(chosen, [other]);
    expect(await asked.send()).toBe('sent');
    expect(account.world?.packed).toBe(chosen.packed);
    expect(texts((await tab(phone, account)).asides())).toEqual([other.packed]);
  });

  test('a save whose answer was lost is no rival', async () => {
    const [account, phone] = [memoryAccount(), memoryShelf()];
    const deaf = {
      ...account,
      write: (kept: Kept) => account.write(kept).then(() => Promise.reject()),
    };
    expect(await (await tab(phone, deaf)).play('one')).toBe('failed');
    const again = await tab(phone, account);
    expect(again.copies).toMatchObject([{ from: 'device' }]);
    expect(await again.play('two')).toBe('sent');
  });

  test('an old tab never overwrites a newer one', async () => {
    const shelf = memoryShelf();
    const old = await tab(shelf);
    await old.play('one');
    await (await tab(shelf)).play('two');
    expect(await old.save(copy('stale'), true)).toBe('overtaken');
    expect(texts((await tab(shelf)).copies)).toEqual(['two']);
  });

  test('a damaged copy is offered beside the account’s sound one', async () => {
    const [account, phone] = [memoryAccount(), memoryShelf()];
    const first = await tab(phone, account);
    await first.play('one');
    await first.save(copy('damaged'), false);
    expect(texts((await tab(phone, account)).copies)).toEqual(['damaged', 'one']);
  });

  test('storage that refuses is reported, and the account still gets the world', async () => {
    const account = memoryAccount();
    const refuse = () => Promise.reject(new Error('QuotaExceededError'));
    const only = await tab({ read: refuse, swap: refuse, keys: refuse }, account);
    expect(await only.save(copy('one'), true)).toBe('refused');
    await only.send();
    expect(account.world?.packed).toBe('one');
  });

  test('a guest’s world moves to her account, unless that has one: then she is asked', async () => {
    const [account, shelf] = [memoryAccount(), memoryShelf()];
    await (await tab(shelf)).play('guest');
    await handOverWorlds('ann', () => account, shelf);
    expect(account.world?.packed).toBe('guest');
    expect((await tab(shelf)).copies).toEqual([]);

    await (await tab(shelf)).play('guest again');
    await handOverWorlds('ann', () => account, shelf);
    expect(texts((await tab(shelf, account)).copies)).toEqual(['guest', 'guest again']);
  });
});

describe('packing', () => {
  const describeAny = () => 'A farm';
  const first = {
    version: 1,
    state: saved.fields({ hens: saved.amount() }),
    describe: describeAny,
  };
  const third = {
    version: 3,
    state: saved.fields({ birds: saved.amount(), cows: saved.amount() }),
    upgrades: {
      1: (old: unknown) => ({ birds: first.state.parse(old).hens }),
      2: (old: unknown) => ({ ...Object(old), cows: 0 }),
    },
    describe: describeAny,
  };
  const world = { state: { hens: 2 }, seenAt: 5, earned: ['œuf'] };

  test('an old world goes through every upgrade, and a newer one is left alone', () => {
    const upgraded = { ...world, state: { birds: 2, cows: 0 } };
    expect(unpack(third, pack(first, world))).toEqual(upgraded);
    expect(unpack(first, pack(third, upgraded))).toBe('newer');
  });

  test('what is cut short, garbled or of another shape is damaged', () => {
    const { packed } = pack(first, world);
    for (const text of ['', '{}', 'AAAA', packed.slice(0, 40), packed.slice(4)]) {
      expect(unpack(first, copy(text)), text).toBe('damaged');
    }
    expect(unpack(third, { version: 3, packed })).toBe('damaged');
  });

  test('a world that is unsound or over a megabyte is not saved', () => {
    expect(() => pack(first, { ...world, state: { hens: Infinity } })).toThrow('gone wrong');
    const rng = createRng(1);
    const noise = { ...first, state: saved.list(saved.amount(), 1e6) };
    const state = range(150_000).map(() => rng.next());
    expect(() => pack(noise, { ...world, state })).toThrow('too large');
  });
});

test('a clock that goes back gives no time, and one that leaps a year gives a month', () => {
  const day = 86_400_000;
  expect(secondsAway(day, 0)).toBe(0);
  expect(secondsAway(0, 365 * day)).toBe(MOST_SECONDS_AWAY);
});
