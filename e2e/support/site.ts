import { once } from 'node:events';
import { createServer } from 'node:http';
import type { FullConfig } from '@playwright/test';
import sirv from 'sirv';

/** Serves the last build at the tests' address, as a plain static host would, until they are over. */
export default async function serveSite({ projects }: FullConfig) {
  const { hostname, port, pathname: folder } = new URL(projects[0].use.baseURL!);
  const serve = sirv('dist/site');
  const server = createServer((request, response) => {
    if (!request.url!.startsWith(folder)) return void response.writeHead(404).end();
    request.url = request.url!.slice(folder.length - 1);
    serve(request, response);
  });
  await once(server.listen(Number(port), hostname), 'listening');
  return () => server.close().closeAllConnections();
}
