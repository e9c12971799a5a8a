import type { Readable } from 'node:stream';
import { NotFound, paginateListObjectsV2, S3 } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { SECOND_MS } from '../clock';
import type { Config } from '../config';
import type { Files } from './files';

function clientFor(config: Config): S3 {
  const { S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = config;
  return new S3({
    region: config.S3_REGION,
    endpoint: config.S3_ENDPOINT,
    forcePathStyle: config.S3_ENDPOINT !== undefined,
    // Without keys, the SDK looks for the machine's own role.
    credentials: accessKeyId && secretAccessKey ? { accessKeyId, secretAccessKey } : undefined,
    // Not every S3 store knows the checksums that the SDK would add unasked.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: 5 * SECOND_MS,
      socketTimeout: 60 * SECOND_MS,
      // A slow download holds its socket, and the usual fifty would make others wait for it.
      httpAgent: { maxSockets: 1000 },
      httpsAgent: { maxSockets: 1000 },
    },
  });
}

export function bucketFiles(config: Config, Bucket: string): Files {
  const client = clientFor(config);

  async function* pagesUnder(Prefix?: string): AsyncGenerator<string[]> {
    for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket, Prefix })) {
      yield Contents.flatMap(({ Key }) => (Key && !Key.endsWith('/') ? [Key] : []));
    }
  }

  return {
    async write(Key, Body) {
      await new Upload({ client, params: { Bucket, Key, Body }, queueSize: 2 }).done();
    },

    async size(Key) {
      try {
        return (await client.headObject({ Bucket, Key })).ContentLength;
      } catch (error) {
        if (error instanceof NotFound) return undefined;
        throw error;
      }
    },

    async read(Key, range) {
      const Range = range && `bytes=${range.start}-${range.end}`;
      // Under Node the body is always one of Node's streams.
      return (await client.getObject({ Bucket, Key, Range })).Body as Readable;
    },

    async *keys(folder) {
      for await (const keys of pagesUnder(folder)) yield* keys;
    },

    async remove(key) {
      for await (const keys of key.endsWith('/') ? pagesUnder(key) : [[key]]) {
        for (const Key of keys) await client.deleteObject({ Bucket, Key });
      }
    },

    close: () => client.destroy(),
  };
}
