/** Vite on PORT with hot reload, in front of the API on the next port, with every flag on. */
import { join } from 'node:path';
import { install, launch, ROOT, turbo } from './workspace.js';

const FLAGS = ['COINS', 'EVENT', 'BLOG', 'STORE', 'REFERRAL'];

const port = Number(process.env.PORT ?? 3000);
const env = {
  ...Object.fromEntries(FLAGS.map((flag) => [`FEATURE_${flag}`, 'true'])),
  ...process.env,
  PORT: String(port + 1),
  PUBLIC_URL: `http://localhost:${port}`,
  API_URL: `http://localhost:${port + 1}`,
};

await install();
await turbo('generate');
await turbo('build', ['--filter=./packages/*', '--output-logs=errors-only']);

const web = join(ROOT, 'apps/web');
const viteFlags = ['--port', String(port), '--strictPort', '--clearScreen', 'false'];
const servers = [
  launch('tsx', ['apps/api/scripts/dev.ts'], { env }),
  launch(join(web, 'node_modules/.bin/vite'), viteFlags, { env, cwd: web }),
];
for (const server of servers) {
  server.once('exit', () => servers.forEach((other) => other.kill()));
}
