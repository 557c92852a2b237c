import { type Remote, wrap } from 'comlink';
import { shallow } from 'zustand/shallow';
import type { SourceText } from '../../../lua/analysis';
import type { Range } from '../../../script/language';
import { app } from '../../common/app';
import type { Edits } from '../../worker/protocol';
import { type Model, monaco } from '../monaco';
import { fileOf } from '../monaco/models';
import type { LanguageApi } from './language-worker';

function connect(): () => Remote<LanguageApi> {
  const api = wrap<LanguageApi>(
    new Worker(new URL('./language-worker.ts', import.meta.url), { type: 'module' }),
  );
  let sentTexts: unknown[] = [];
  let sentEdits: Edits = {};
  return () => {
    const { packs } = app.packs.get();
    const { edits } = app.files.get();
    const texts = packs.map((pack) => pack.texts);
    // The page lists the newest pack first, and a library takes them in the order of loading.
    if (!shallow(texts, sentTexts))
      void api.setPacks(packs.map(({ id, bundled, texts }) => ({ id, bundled, texts })).reverse());
    if (edits !== sentEdits) void api.setEdits(edits);
    [sentTexts, sentEdits] = [texts, edits];
    return api;
  };
}

/** The worker, first told of whatever has changed. It takes messages in order, so there is no need to wait. */
export const languageWorker = connect();

export function sourceOf(model: Model): SourceText {
  return { ...fileOf(model)!, text: model.getValue() };
}

export function toMonacoRange({ line, column, endLine, endColumn }: Range): monaco.Range {
  return new monaco.Range(line, column, endLine, endColumn);
}
