import { type ReactNode, useEffect, useState } from 'react';
import type { Components } from 'react-markdown';
import readme from '../../../README.md?raw';
import { useStore } from '../common/hooks';
import { anchorOf, manual } from '../common/manual';
import { Markdown } from '../ui/Markdown';
import { Modal } from '../ui/Modal';
import kit from '../ui/kit.module.css';
import styles from './dialogs.module.css';

const TEXTS = import.meta.glob<string>('/docs/*.md', { eager: true, query: '?raw', import: 'default' });
const PICTURES = import.meta.glob<string>('/docs/**/*.{png,jpg,webp,svg}', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** Pages stand in the order of the README's table, which is the order to learn them in. */
const placeOf = (file: string) => readme.lastIndexOf(`(docs/${file})`) + 1 || readme.length;

const PAGES = Object.entries(TEXTS)
  .map(([path, text]) => ({
    file: path.slice('/docs/'.length),
    title: /^# (.+)$/m.exec(text)?.[1] ?? path,
    text,
  }))
  .sort((a, b) => placeOf(a.file) - placeOf(b.file));

export function Docs(): ReactNode {
  const place = useStore(manual);
  const [search, setSearch] = useState('');
  // The dialog draws its content after it has been mounted itself.
  const [article, setArticle] = useState<HTMLElement | null>(null);
  const wanted = search.trim().toLowerCase();

  useEffect(() => {
    const blocks = [...(article?.querySelectorAll('h2, h3, h4, p, li, tr, pre') ?? [])];
    const target = place.anchor
      ? blocks.find(
          ({ tagName, textContent }) => tagName.startsWith('H') && anchorOf(textContent) === place.anchor,
        )
      : wanted && blocks.find(({ textContent }) => textContent.toLowerCase().includes(wanted));
    if (target) target.scrollIntoView();
    else article?.scrollTo(0, 0);
  }, [article, place, wanted]);

  const components: Components = {
    a({ href = '', children }) {
      if (/^https?:/.test(href))
        return (
          <a href={href} target="_blank" rel="noreferrer">
            {children}
          </a>
        );
      const [path, anchor = ''] = href.replace(/^\.\//, '').split('#');
      const file = path || place.file;
      if (!PAGES.some((page) => page.file === file)) return children;
      return (
        <a
          href={href}
          onClick={(event) => {
            event.preventDefault();
            manual.open(file, anchor);
          }}
        >
          {children}
        </a>
      );
    },
    img: ({ src, alt }) => <img src={PICTURES[`/docs/${src}`]} alt={alt} />,
  };

  const found = PAGES.filter(({ text }) => text.toLowerCase().includes(wanted));
  const shown = found.find(({ file }) => file === place.file) ?? found[0];
  return (
    <Modal title="Docs" className={styles.docs}>
      <div className={styles.book}>
        <nav aria-label="Pages of the manual">
          <input
            className={kit.field}
            type="search"
            aria-label="Search the docs"
            placeholder="Search"
            autoFocus
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          {found.map(({ file, title }) => (
            <button
              key={file}
              type="button"
              aria-current={file === shown.file && 'page'}
              onClick={() => manual.open(file)}
            >
              {title.replaceAll('`', '')}
            </button>
          ))}
        </nav>
        <article ref={setArticle} tabIndex={0} aria-label={shown?.title}>
          {shown ? (
            <Markdown text={shown.text} components={components} />
          ) : (
            <p className={kit.empty}>No page has “{search}”.</p>
          )}
        </article>
      </div>
    </Modal>
  );
}
