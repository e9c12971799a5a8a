/** A real S3 store on loopback: SeaweedFS, if its `weed` program is installed. */
import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { S3 } from '@aws-sdk/client-s3';
import { freePort } from './ports';
import { removeFolder, temporaryFolder } from './postgres';

const PORT_FLAGS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [
  `${part}.port`,
  `${part}.port.grpc`,
]);
const ATTEMPTS = 240;

export function hasSeaweed(): boolean {
  return spawnSync('weed', ['version']).status === 0;
}

export async function startBucket(): Promise<{
  settings: Record<string, string>;
  stop: () => Promise<void>;
}> {
  const folder = await temporaryFolder();
  const [accessKey, secretKey] = [randomUUID(), randomUUID()];
  const identity = { name: 'test', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
  const ports = await Promise.all(
    PORT_FLAGS.map(async (flag) => [flag, await freePort()] as const),
  );
  const flags = [
    ...'-dir=. -ip=127.0.0.1 -ip.bind=127.0.0.1 -s3 -s3.config=s3.json -s3.port.iceberg=0'.split(
      ' ',
    ),
    ...'-master.telemetry=false -master.volumeSizeLimitMB=64 -volume.max=50'.split(' '),
    ...ports.map(([flag, port]) => `-${flag}=${port}`),
  ];
  const server = spawn('weed', ['server', ...flags], { cwd: folder, stdio: 'ignore' });
  const exit = once(server, 'exit');
  async function stop(): Promise<void> {
    server.kill('SIGKILL');
    await exit;
    await removeFolder(folder);
  }

  const [Bucket, endpoint] = ['playloft', `http://127.0.0.1:${new Map(ports).get('s3.port')}`];
  const credentials = { accessKeyId: accessKey, secretAccessKey: secretKey };
  const client = new S3({ endpoint, credentials, region: 'us-east-1', forcePathStyle: true });
  for (let attempt = 1; !(await client.createBucket({ Bucket }).catch(() => false)); attempt++) {
    if (attempt === ATTEMPTS || server.exitCode !== null) {
      await stop();
      throw new Error('SeaweedFS did not start');
    }
    await sleep(500);
  }
  client.destroy();
  const keys = { S3_ACCESS_KEY_ID: accessKey, S3_SECRET_ACCESS_KEY: secretKey };
  return { settings: { S3_BUCKET: Bucket, S3_ENDPOINT: endpoint, ...keys }, stop };
}
