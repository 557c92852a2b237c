import { expect, test } from 'vitest';
import { libraryWith } from '../test/scenario';
import { command } from '../test/terminal';

test.each(libraryWith().missions)(
  'sortie test passes $pack:$id, on all the seeds that it asks for',
  async ({ pack, id }) => {
    const { status, out } = await command('test', `${pack}:${id}`);
    expect(status, out).toBe(0);
  },
);
