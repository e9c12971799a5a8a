import { queryObjects } from 'node:v8';
import { messages } from '@electric-sql/pglite';
import { range } from '@playloft/engine/rules';
import { Client } from 'pg';
import { afterAll, expect, test } from 'vitest';
import { createDatabase, query } from '../../testing/postgres';
import { connectionTo } from './connection';

const { url, stop } = await createDatabase(undefined);
afterAll(stop);
await query(url, 'CREATE TABLE notes (text text)');

async function connected() {
  const client = new Client(connectionTo(url));
  await client.connect();
  return client;
}

test('queries that queue behind a transaction each get their own answer', async () => {
  const [holder, ...others] = await Promise.all(range(12).map(connected));
  await holder!.query('BEGIN');
  const answers = others.map((client, index) =>
    client.query(`SELECT $1::int + ${index} AS sum`, [100]),
  );
  await holder!.query('SELECT 1');
  await holder!.query('COMMIT');

  expect((await Promise.all(answers)).map(({ rows }) => rows[0].sum)).toEqual(
    range(11).map((index) => 100 + index),
  );
  await Promise.all([holder!, ...others].map((client) => client.end()));
});

test('a failed query, and a client that leaves in a transaction, do not touch the next one', async () => {
  await expect(query(url, 'SELECT 1 / $1::int', [0])).rejects.toThrow('division by zero');
  const leaver = await connected();
  await leaver.query('BEGIN');
  await leaver.query('INSERT INTO notes VALUES ($1)', ['never committed']);
  await leaver.end();
  expect(await query(url, 'SELECT * FROM notes')).toEqual([]);
});

test('a message of several megabytes arrives whole', async () => {
  const text = 'playloft'.repeat(500_000);
  const [echo] = await query<{ text: string }>(url, 'SELECT $1::text AS text', [text]);
  expect(echo?.text === text).toBe(true);
});

test('rows that have been sent are not kept in memory', async () => {
  expect(await query(url, 'SELECT generate_series(1, 5000)')).toHaveLength(5000);
  expect(queryObjects(messages.DataRowMessage, { format: 'count' })).toBeLessThan(100);
});
