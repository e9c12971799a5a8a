/** Where a request comes from, as far as that can be known. */
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

const NEARBY_RANGES = ['loopback', 'private', 'uniqueLocal'];

/** An IPv6 address is cut to its /64, which is one household or school. */
export function addressOf(request: FastifyRequest): string {
  return normalizeIP(request.ip);
}

/** The address of what looks like a proxy that TRUSTED_PROXIES does not list. */
export function unlistedProxyOf(request: FastifyRequest): string | undefined {
  const { 'x-forwarded-for': forwardedFor, 'x-real-ip': realIp } = request.headers;
  if (!(forwardedFor ?? realIp) || (request.ips?.length ?? 0) > 1) return undefined;
  const peer = ipaddr.isValid(request.ip) ? ipaddr.process(request.ip) : undefined;
  return peer && NEARBY_RANGES.includes(peer.range()) ? peer.toString() : undefined;
}

export function proxyAdvice(proxy: string): string {
  return `Requests come through a proxy at ${proxy}, so all visitors count as one. Have it send X-Forwarded-For, and set TRUSTED_PROXIES=${proxy}`;
}

export function warnOfUnlistedProxy(app: FastifyInstance): void {
  let hasWarned = false;
  app.addHook('onRequest', (request, _reply, done) => {
    const proxy = !hasWarned && unlistedProxyOf(request);
    if (proxy) app.log.warn(proxyAdvice(proxy));
    hasWarned ||= Boolean(proxy);
    done();
  });
}
