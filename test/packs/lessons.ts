// The bundled lessons, for the tests and the soak runs.
import { lessonsIn } from '../../src/app/features/lessons/lesson';
import { readText } from '../../src/pack';
import { libraryWith } from '../scenario';

export const library = libraryWith();
export const lessons = lessonsIn(
  library.packs.map(({ id, files }) => ({
    id,
    texts: Object.fromEntries(
      files.paths
        .filter((path) => /\.(md|lua|yaml)$/.test(path))
        .map((path) => [path, readText(files, path)]),
    ),
  })),
);
