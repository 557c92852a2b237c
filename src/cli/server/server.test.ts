import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it, onTestFinished } from 'vitest';
import { command, scratchFolder } from '../../../test/terminal';
import { servePage } from './server';

const write = scratchFolder();
const site = dirname(write('site/index.html', '<head></head>'));
const secret = write('secret.lua', 'secret');
const PATIENT = { timeout: 20_000 };
let count = 0;

async function serve(prepare = (_folder: string) => {}) {
  const name = `pack${count++}`;
  const folder = dirname(write(`${name}/manifest.toml`, '[mod]'));
  write(`${name}/ai/pilot.lua`, 'first');
  write(`${name}/.env`, 'secret');
  write(`${name}/.git/config.toml`, 'secret');
  prepare(folder);
  const { url, close } = await servePage({ site, packs: [folder], ports: [0] });
  onTestFinished(close);

  // Unlike fetch, this sends a path and a Host exactly as they are given.
  const ask = async (path: string, options = {}) =>
    (await once(request(url, { path, ...options }).end(), 'response'))[0];
  async function get(path: string, options = {}) {
    const response = await ask(path, options);
    return {
      status: response.statusCode,
      type: response.headers['content-type'],
      body: await text(response),
    };
  }
  const file = (path: string) => get(`/followed/0/file?path=${encodeURIComponent(path)}`);
  return { name, folder, url, ask, get, file };
}

describe('the server of sortie open', () => {
  it('listens on loopback, marks the page, and serves the pack as bare bytes', async () => {
    const { url, get, file } = await serve();
    expect(new URL(url).hostname).toBe('127.0.0.1');
    expect((await get('/?embed')).body).toContain('sortie-open');
    expect(await file('ai/pilot.lua')).toEqual({
      status: 200,
      type: 'application/octet-stream',
      body: 'first',
    });
    const { files } = JSON.parse((await get('/followed/0/listing')).body);
    expect(files.map(([path]) => path)).toEqual(['ai/pilot.lua', 'manifest.toml']);
  });

  it('writes a file for its own page, inside the pack, and never over a newer one', async () => {
    const { url, folder, file } = await serve((folder) => {
      symlinkSync(secret, join(folder, 'ai/out.lua'));
      symlinkSync(dirname(secret), join(folder, 'up'));
      symlinkSync(join(dirname(secret), 'absent.lua'), join(folder, 'ai/dangling.lua'));
    });
    const put = async (path, text, base, headers = { origin: new URL(url).origin }) =>
      (
        await fetch(`${url}followed/0/file?path=${encodeURIComponent(path)}`, {
          method: 'PUT',
          headers,
          body: JSON.stringify({ text, base }),
        })
      ).status;
    expect([await put('ai/pilot.lua', 'höhe', 'first'), await put('ai/new/wing.lua', 'new', null)]).toEqual([
      200, 200,
    ]);
    expect([await put('ai/pilot.lua', 'late', 'first'), await put('ai/pilot.lua', 'late', null)]).toEqual([
      409, 409,
    ]);
    for (const headers of [{}, { origin: 'http://localhost:1' }])
      expect(await put('ai/pilot.lua', 'foreign', 'höhe', headers)).toBe(403);
    expect(await put('ai/pilot.lua', 7, 'höhe')).toBe(400);
    expect([(await file('ai/pilot.lua')).body, (await file('ai/new/wing.lua')).body]).toEqual([
      'höhe',
      'new',
    ]);

    for (const path of ['../secret.lua', 'ai/out.lua', 'up/secret.lua', '.git/config.toml'])
      expect(await put(path, 'gone', 'secret'), path).toBe(409);
    for (const path of ['up/absent.lua', 'ai/dangling.lua', 'run.sh', ''])
      expect(await put(path, 'new', null), path).toBe(409);
    expect([readFileSync(secret, 'utf8'), readFileSync(join(folder, '.git/config.toml'), 'utf8')]).toEqual([
      'secret',
      'secret',
    ]);
    expect(existsSync(join(dirname(secret), 'absent.lua'))).toBe(false);
  });

  it('serves nothing hidden, nothing outside, and nothing through a link to either', async () => {
    const { url, folder, get, file } = await serve((folder) => {
      symlinkSync(secret, join(folder, 'ai/out.lua'));
      symlinkSync(join(folder, '.env'), join(folder, 'ai/hidden.lua'));
      symlinkSync(dirname(secret), join(folder, 'up'));
      symlinkSync(join(folder, 'ai/pilot.lua'), join(folder, 'ai/twin.lua'));
    });
    const paths = [
      '.env',
      '.git/config.toml',
      '../secret.lua',
      '..\\secret.lua',
      secret,
      'ai/out.lua',
      'ai/hidden.lua',
      'up/secret.lua',
      'ai',
      '',
    ];
    for (const path of paths) expect((await file(path)).status, path).toBe(404);
    for (const path of [
      '/../secret.lua',
      '/%2e%2e/secret.lua',
      '/..%2fsecret.lua',
      '/%',
      '/followed/1/listing',
    ])
      expect((await get(path)).status, path).toBe(404);
    const texts = unzipSync(new Uint8Array(await (await fetch(`${url}followed/0/texts`)).arrayBuffer()));
    expect(Object.keys(texts)).toEqual(['ai/pilot.lua', 'ai/twin.lua', 'manifest.toml']);

    rmSync(join(folder, 'ai/pilot.lua'));
    symlinkSync(secret, join(folder, 'ai/pilot.lua'));
    expect((await file('ai/pilot.lua')).status).toBe(404);
  });

  it('refuses another host name, another site and any other change', async () => {
    const { get } = await serve();
    for (const host of ['example.test', 'localhost.example.test:80', '127.0.0.1.example.test'])
      expect((await get('/', { headers: { host } })).status, host).toBe(403);
    for (const from of ['cross-site', 'same-site'])
      expect((await get('/followed/0/listing', { headers: { 'sec-fetch-site': from } })).status).toBe(403);
    expect((await get('/followed/0/file?path=ai/pilot.lua', { method: 'DELETE' })).status).toBe(405);
  });

  it('announces a save by renaming, a file in a new folder, and a lost manifest', async () => {
    const { name, folder, ask, get, file } = await serve();
    const changes = (await ask('/followed/changes')).on('error', () => {});
    await once(changes, 'data');
    let announced = 0;
    changes.on('data', () => announced++);
    async function after(change: () => unknown, done: () => Promise<boolean>) {
      const before = announced;
      change();
      await expect.poll(async () => announced > before && (await done()), PATIENT).toBe(true);
    }
    const holds = (path: string, body: string) => async () => (await file(path)).body === body;

    await after(
      () => renameSync(write(`${name}/ai/.pilot.tmp`, 'again'), join(folder, 'ai/pilot.lua')),
      holds('ai/pilot.lua', 'again'),
    );
    mkdirSync(join(folder, 'missions'));
    await after(() => write(`${name}/missions/new.yaml`, 'new'), holds('missions/new.yaml', 'new'));
    await after(
      () => rmSync(join(folder, 'manifest.toml')),
      async () => (await get('/followed/0/listing')).body.includes('no manifest.toml'),
    );
  });

  it.each(['', '/ai'])('goes on following when the folder pack%s is swapped for another', async (part) => {
    const { name, folder, get } = await serve();
    write(`${name}-new/manifest.toml`, '[mod]');
    write(`${name}-new/ai/swapped.lua`, '');
    renameSync(folder + part, `${folder}-old`);
    renameSync(`${folder}-new${part}`, folder + part);
    await expect.poll(async () => (await get('/followed/0/listing')).body, PATIENT).toContain('swapped');
    write(`${name}/ai/saved.lua`, '');
    await expect.poll(async () => (await get('/followed/0/listing')).body, PATIENT).toContain('saved');
  });

  it('serves a zip, on the next port if one is taken', async () => {
    const taken = Number(new URL((await serve()).url).port);
    const zip = write('pack.zip', zipSync({ 'top/manifest.toml': Buffer.from('zipped') }));
    await expect(servePage({ site, packs: [zip], ports: [taken] })).rejects.toMatchObject({
      code: 'EADDRINUSE',
    });
    const { url, close } = await servePage({ site, packs: [zip], ports: [taken, 0] });
    onTestFinished(close);
    expect(await (await fetch(`${url}followed/0/file?path=manifest.toml`)).text()).toBe('zipped');
  });

  it('does not start for a folder that is no pack', async () => {
    expect(await command('open', site)).toMatchObject({
      status: 2,
      err: expect.stringContaining('not a pack'),
    });
  });
});
