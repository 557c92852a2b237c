// The server of `sortie open`. It answers only a page of its own on this computer.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import sirv from 'sirv';
import * as z from 'zod';
import { PACK_LIMITS } from '../../pack';
import { FollowedPack } from './followed-pack';

const LOOPBACK = '127.0.0.1';

/** Tells the page to follow this server's packs, and to keep no copy of itself. */
const MARK = '<meta name="sortie-open" content="" />';

const HEADERS = {
  'Cache-Control': 'no-cache',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'SAMEORIGIN',
};

const WRITE = z.object({ text: z.string(), base: z.string().nullable() });

/** Room for two texts at their limit, as JSON. */
const MOST_WRITE_BYTES = 4 * PACK_LIMITS.textBytes;

export interface PageServer {
  readonly url: string;
  close(): void;
}

export interface ServerSpec {
  /** The folder of the built page. */
  readonly site: string;
  /** Folders and zips. */
  readonly packs: readonly string[];
  /** Tried in turn until one is free. 0 is any free port. */
  readonly ports: readonly number[];
}

/**
 * Besides the site, it answers:
 * - `/followed/changes`, a stream of events, each with every pack's stamps;
 * - `/followed/N/listing`, `/followed/N/texts` and `/followed/N/file?path=…`, for the Nth pack;
 * - a PUT to that last, of `{ text, base }`, which writes the file as `FollowedPack.write` says.
 */
export async function servePage({ site, packs: paths, ports }: ServerSpec): Promise<PageServer> {
  const serveSite = sirv(site, { dev: true, etag: true });
  const followers = new Set<ServerResponse>();
  const packs: FollowedPack[] = paths.map((path) => new FollowedPack(path, announce));

  function announce(): void {
    for (const follower of followers)
      follower.write(`data: ${JSON.stringify(packs.map(({ stamps }) => stamps))}\n\n`);
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const send = (status: number, type: string, body: string | Uint8Array) =>
      void response.writeHead(status, { 'Content-Type': type }).end(body);
    const refuse = (status: number, reason: string) => send(status, 'text/plain', reason);
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);

    // Another site can point a name of its own at this address, and would then count as the same origin.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? ''))
      return refuse(403, 'Unknown host.');
    const [path, query] = request.url!.split('?');
    const [, index, part] = /^\/followed\/(\d+)\/(listing|texts|file)$/.exec(path) ?? [];
    const pack: FollowedPack | undefined = packs[Number(index)];
    const file = new URLSearchParams(query).get('path') ?? '';
    if (request.method === 'PUT' && pack && part === 'file') {
      if (request.headers.origin !== `http://${request.headers.host}`)
        return refuse(403, 'Only Sortie’s page may write.');
      if (!(Number(request.headers['content-length']) <= MOST_WRITE_BYTES))
        return refuse(413, 'The file is too large.');
      const { data } = WRITE.safeParse(await json(request).catch(() => null));
      if (!data) return refuse(400, 'The request holds no text.');
      if (Buffer.byteLength(data.text) > PACK_LIMITS.textBytes) return refuse(413, 'The file is too large.');
      const obstacle = pack.write(file, data.text, data.base);
      return obstacle ? refuse(409, obstacle) : send(200, 'text/plain', '');
    }
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return refuse(405, 'Only a pack’s file can be written.');
    if (path === '/' || path === '/index.html') {
      const page = readFileSync(join(site, 'index.html'), 'utf8').replace('</head>', `${MARK}</head>`);
      return send(200, 'text/html; charset=utf-8', page);
    }
    if (!path.startsWith('/followed/')) return serveSite(request, response);
    if (/-site$/.test(request.headers['sec-fetch-site'] ?? ''))
      return refuse(403, 'Only Sortie’s page may ask.');

    if (path === '/followed/changes') {
      followers.add(response.writeHead(200, { 'Content-Type': 'text/event-stream' }));
      response.on('close', () => followers.delete(response));
      // Some file systems report no changes. Reloading the page then still finds them.
      for (const pack of packs) pack.scan();
      return announce();
    }
    if (pack && part === 'listing') return send(200, 'application/json', pack.listing);
    const bytes = part === 'texts' ? pack?.texts() : pack?.read(file);
    // As bare bytes, so that no browser takes a file of a pack for a page of this origin.
    return bytes ? send(200, 'application/octet-stream', bytes) : refuse(404, 'The pack has no such file.');
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: Error) =>
      response.writeHead(500, { 'Content-Type': 'text/plain' }).end(error.message),
    );
  });

  function close(): void {
    for (const pack of packs) pack.close();
    server.close();
    server.closeAllConnections();
  }

  let failure: unknown;
  for (const port of ports) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      const { address, port: taken } = server.address() as AddressInfo;
      return { url: `http://${address}:${taken}/`, close };
    } catch (error) {
      failure = error;
    }
  }
  close();
  throw failure;
}
