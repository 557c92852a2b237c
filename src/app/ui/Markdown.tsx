import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import styles from './Markdown.module.css';

const DEFAULTS: Components = {
  img: () => null,
  // A long line scrolls, by keyboard too.
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
};

/** Markup in the text stays text, and pictures are left out unless `components` says how to show them. */
export function Markdown({ text, components }: { text: string; components?: Components }): ReactNode {
  return (
    <div className={styles.prose}>
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={{ ...DEFAULTS, ...components }}>
        {text}
      </ReactMarkdown>
    </div>
  );
}
