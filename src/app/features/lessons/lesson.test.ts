import { expect, it } from 'vitest';
import { lessonsIn, lineToStartAt } from './lesson';

const TEXT = '# Title\n\nBody.\n\n## Hints\n\n1. First\n   goes on.\n2. Second\n';

const filesOf = (number: string, name: string, text = TEXT) => ({
  [`lessons/${number}_${name}.md`]: text,
  [`missions/lessons/${name}.yaml`]: '',
  [`ai/lessons/${name}.lua`]: 'same\nwrong\nend\n',
  [`ai/solutions/${name}.lua`]: 'same\nright\nend\n',
});

it('orders lessons by number, and passes over a text with no mission', () => {
  const texts = { ...filesOf('10', 'a'), ...filesOf('9', 'b'), 'lessons/1_lonely.md': TEXT };
  expect(lessonsIn([{ id: 'p', bundled: false, texts }]).map(({ mission }) => mission)).toEqual([
    'p:lessons/b',
    'p:lessons/a',
  ]);
});

it('numbers the bundled packs as one course, and keeps any other pack apart', () => {
  const lessons = lessonsIn([
    { id: 'p', bundled: true, texts: { ...filesOf('1', 'a'), ...filesOf('3', 'c') } },
    { id: 'q', bundled: true, texts: filesOf('2', 'b') },
    { id: 'own', bundled: false, texts: filesOf('1', 'd') },
  ]);
  expect(lessons.map(({ mission }) => mission)).toEqual([
    'p:lessons/a',
    'q:lessons/b',
    'p:lessons/c',
    'own:lessons/d',
  ]);
});

it.each([TEXT, `\uFEFF${TEXT.replaceAll('\n', '\r\n').replace('Hints', 'HINTS ')}`])('reads %j', (text) => {
  const [lesson] = lessonsIn([{ id: 'p', bundled: false, texts: filesOf('1', 'a', text) }]);
  expect(lesson).toMatchObject({ title: 'Title', text: 'Body.', hints: ['First\n   goes on.', 'Second'] });
  expect(lineToStartAt(lesson)).toBe(2);
});
