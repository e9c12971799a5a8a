import { createWriteStream } from 'node:fs';
import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { FastifyRequest } from 'fastify';
import { DAY_MS, MINUTE_MS } from '../clock';
import type { Config } from '../config';
import { Failure, hasCode } from '../failure';

/** The connection is silent while a large zip is unpacked. */
const UNPACKING_MS = 15 * MINUTE_MS;

const SCRATCH_PREFIX = 'scratch-';

export function inMegabytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20)} MB`;
}

/** Lends an empty folder on the data disk, since the system's own may be held in memory. */
export async function withScratch<Result>(
  { DATA_DIR }: Config,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(DATA_DIR, SCRATCH_PREFIX));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Removes what a killed process left. A younger folder may be another process's work in hand. */
export async function sweepScratch({ DATA_DIR }: Config): Promise<void> {
  for (const name of await readdir(DATA_DIR)) {
    if (!name.startsWith(SCRATCH_PREFIX)) continue;
    const folder = join(DATA_DIR, name);
    const facts = await stat(folder).catch(() => undefined);
    if (facts && Date.now() - facts.mtimeMs > DAY_MS)
      await rm(folder, { recursive: true, force: true });
  }
}

async function* bodyOf({ raw, headers }: FastifyRequest, maxBytes: number): AsyncGenerator<Buffer> {
  const tooLarge = new Failure(413, `The file must not exceed ${inMegabytes(maxBytes)}`);
  if (Number(headers['content-length']) > maxBytes) throw tooLarge;
  let bytes = 0;
  // The connection must outlive a refusal, or its sender would never read why.
  for await (const chunk of raw.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw tooLarge;
    yield chunk;
  }
  if (bytes === 0) throw new Failure(400, 'The file is empty. Send its bytes as the body.');
}

/** Lends a request's body as a file on disk, so that memory does not grow with it. */
export function withUpload<Result>(
  request: FastifyRequest,
  config: Config,
  maxBytes: number,
  work: (file: string) => Promise<Result>,
): Promise<Result> {
  return withScratch(config, async (folder) => {
    const file = join(folder, 'upload');
    await pipeline(bodyOf(request, maxBytes), createWriteStream(file)).catch((error: unknown) => {
      throw hasCode(error, 'ECONNRESET') ? new Failure(400, 'The upload was cut off') : error;
    });
    request.socket.setTimeout(UNPACKING_MS);
    return work(file);
  });
}
