import { type ReactNode, useEffect, useRef, useState } from 'react';
import kit from '../kit/kit.module.css';
import { useFiles } from '../stores/files';
import { createCodeEditor } from './code-editor';
import styles from './editor.module.css';
import type { CodeEditor } from './monaco';
import { StatusBar } from './StatusBar';
import { Tabs } from './Tabs';
import { TimeBar } from './time/TimeBar';

/** The open files and the code editor. It brings Monaco with it, so import it lazily. */
export function Editor(): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor | null>(null);
  const empty = useFiles(({ active }) => active === null);

  useEffect(() => {
    const created = createCodeEditor(container.current!);
    setEditor(created.editor);
    return created.dispose;
  }, []);

  return (
    <div className={styles.editor}>
      {empty ? <p className={kit.empty}>Choose a file to edit it.</p> : <Tabs />}
      <div ref={container} className={styles.code} hidden={empty} />
      {!empty && <TimeBar />}
      {editor && !empty && <StatusBar editor={editor} />}
    </div>
  );
}
