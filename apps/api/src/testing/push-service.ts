/** Stands in for a browser's push service, on loopback, and reads what it gets as the browser would. */
import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { decrypt } from 'http_ece';
import { onTestFinished } from 'vitest';

export interface PushService {
  host: string;
  subscription: { endpoint: string; keys: { p256dh: string; auth: string } };
  received: { message: unknown; authorization: string | undefined }[];
  /** What it answers. */
  status: number;
}

export async function startPushService(): Promise<PushService> {
  const privateKey = createECDH('prime256v1');
  const keys = {
    p256dh: privateKey.generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const plain = decrypt(body, {
        version: 'aes128gcm',
        privateKey,
        authSecret: keys.auth,
      });
      service.received.push({
        message: JSON.parse(String(plain)),
        authorization: request.headers.authorization,
      });
      response.writeHead(service.status).end();
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());

  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const service: PushService = {
    host,
    subscription: { endpoint: `http://${host}/push/1`, keys },
    received: [],
    status: 201,
  };
  return service;
}
