import { expect, inject, onTestFinished, test } from 'vitest';
import { testDatabase } from '../../testing/site';
import { connect } from './client';

test.runIf(inject('postgresUrl'))(
  'days turn at 00:00 UTC whatever options the address has, and those options hold',
  async () => {
    const { url, stop } = await testDatabase();
    const options = encodeURIComponent('-c TimeZone=Asia/Tokyo -c work_mem=7MB');
    const db = connect(`${url}?options=${options}`, 2);
    onTestFinished(async () => {
      await db.$disconnect();
      await stop();
    });
    expect(
      await db.$queryRaw`
        SELECT '2030-03-06T23:59Z'::timestamptz::date::text AS day, current_setting('work_mem') AS memory`,
    ).toEqual([{ day: '2030-03-06', memory: '7MB' }]);
  },
);
