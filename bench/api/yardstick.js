/** The yardstick: a bare Fastify route that reads one row by key through `pg`. */
import { fastify } from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
const app = fastify();

app.get('/players/:id', async ({ params }) => {
  const { rows } = await pool.query('SELECT id, name, avatar, coins FROM players WHERE id = $1', [
    params.id,
  ]);
  return rows[0];
});
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
