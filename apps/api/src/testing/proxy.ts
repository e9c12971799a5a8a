/** The real Caddy with deploy/Caddyfile, on loopback ports and with certificates of its own making. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parse } from 'yaml';
import { freePort } from './ports';
import { removeFolder, temporaryFolder } from './postgres';

export function readDeployed(name: string): Promise<string> {
  return readFile(join(import.meta.dirname, '../../../../deploy', name), 'utf8');
}

async function onLoopback(caddyfile: string, publicUrl: string, sitePort: string): Promise<string> {
  const options = [
    'admin off',
    'local_certs',
    'skip_install_trust',
    'auto_https disable_redirects',
    'default_bind 127.0.0.1',
    `http_port ${await freePort()}`,
    `https_port ${new URL(publicUrl).port}`,
  ];
  return caddyfile
    .replace('{\n', `{\n${options.join('\n')}\n`)
    .replaceAll(/app-\d:3000/g, `127.0.0.1:${sitePort}`)
    .replaceAll(':2020', `:${await freePort()}`);
}

/** Serves the site at `publicUrl`, which names a free port. Returns what stops it. */
export async function startProxy(
  publicUrl: string,
  sitePort: string,
): Promise<() => Promise<void>> {
  const home = await temporaryFolder();
  const config = join(home, 'Caddyfile');
  await writeFile(config, await onLoopback(await readDeployed('Caddyfile'), publicUrl, sitePort));
  // By the compose file's own command, and with the address as people paste it.
  const command: string[] = parse(await readDeployed('compose.yml')).services.proxy.command;
  const [program = '', ...args] = command.map((part) =>
    part.replaceAll('$$', '$').replace('/etc/caddy/Caddyfile', config),
  );
  const caddy = spawn(program, args, {
    env: { PATH: process.env.PATH, HOME: home, PUBLIC_URL: `${publicUrl}/` },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exit = once(caddy, 'close');
  let lastLine = '';
  await new Promise<void>((resolve, reject) => {
    exit.then(() => reject(new Error(`Caddy stopped: ${lastLine}`)), reject);
    createInterface(caddy.stderr).on('line', (line) => {
      lastLine = line;
      if (line.includes('certificate obtained successfully')) resolve();
    });
  });
  return async () => {
    caddy.kill();
    await exit;
    await removeFolder(home);
  };
}
