import { Check, Code, Copy, Download } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Link } from '../../run';
import { LINK_EXTENSION } from '../../run/link/codec';
import { fly, recordedSpec } from '../flight/flight';
import { unflownFiles } from '../flight/revisions';
import { Button } from '../kit/Button';
import { download } from '../kit/download';
import kit from '../kit/kit.module.css';
import { Modal } from '../kit/Modal';
import { playback } from '../playback/playback';
import { clock, counted } from '../playback/wording';
import forms from '../workspace/forms.module.css';
import { freeId } from '../workspace/names';
import { type Choices, fragmentOf, iframeOf, isWebAddress, linkOnShow } from './outgoing';
import styles from './sharing.module.css';
import { siteUrl } from './visit';

/** Discord's limit for a message, the lowest in common use. */
const SAFE_LENGTH = 2000;

function filesHeld({ packs, edits, spec }: Link): string[] {
  const own = packs.flatMap(({ id, texts, bytes }) =>
    Object.keys({ ...texts, ...bytes }).map((path) => `${id}/${path}`),
  );
  const edited = Object.entries(edits).flatMap(([id, texts]) =>
    Object.keys(texts).map((path) => `${id}/${path}`),
  );
  const revised = spec.inputs.flatMap((input) =>
    input.kind === 'edit' ? `${input.pack}/${input.path}` : [],
  );
  return [...new Set([...own, ...edited, ...revised])];
}

function Holdings({ link }: { link: Link }): ReactNode {
  const files = filesHeld(link);
  const { mission, seed, inputs } = link.spec;
  const run = `The link holds ${mission}, seed ${seed}${inputs.length ? `, ${counted(inputs.length, 'input')}` : ''}`;
  if (files.length === 0) return <p className={kit.faint}>{run}, and no files of your own.</p>;
  return (
    <details className={styles.holdings}>
      <summary>
        {run}, and {counted(files.length, 'file')} of your own
      </summary>
      <ul tabIndex={0} aria-label="Files in the link">
        {files.map((file) => (
          <li key={file}>{file}</li>
        ))}
      </ul>
    </details>
  );
}

function Address({ link, fragment }: { link: Link; fragment: string }): ReactNode {
  const address = `${siteUrl()}#${fragment}`;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState('');
  const [refused, setRefused] = useState(false);
  const long = address.length > SAFE_LENGTH;

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      setRefused(true);
      field.current!.select();
    }
  }

  const saveFile = () =>
    download(freeId(link.spec.mission, []) + LINK_EXTENSION, `${address}\n`, 'application/octet-stream');
  return (
    <>
      <div className={styles.address}>
        <input
          ref={field}
          className={kit.field}
          aria-label="Link"
          readOnly
          value={address}
          onFocus={({ target }) => target.select()}
        />
        <Button primary autoFocus icon={copied === address ? Check : Copy} onClick={() => copy(address)}>
          {copied === address ? 'Copied' : 'Copy link'}
        </Button>
      </div>
      <p role="status" className={long || refused ? kit.warn : kit.faint}>
        {address.length.toLocaleString('en')} characters.{' '}
        {long
          ? 'Some chat programs cut a link after 2,000, so send it as a file.'
          : 'All of it is in the link: nothing is uploaded.'}
        {refused && ' The browser did not allow copying. The link is selected, to copy by hand.'}
      </p>
      <div className={`${forms.actions} ${styles.foot}`}>
        <Button icon={copied === iframeOf(fragment) ? Check : Code} onClick={() => copy(iframeOf(fragment))}>
          Copy embed code
        </Button>
        <Button icon={Download} onClick={saveFile}>
          Save as a file
        </Button>
      </div>
    </>
  );
}

function Options({ link }: { link: Link }): ReactNode {
  const [choices, setChoices] = useState<Choices>({ fromStart: false, urls: {} });
  const fragment = useMemo(() => {
    try {
      return fragmentOf(link, choices);
    } catch (error) {
      return error as Error;
    }
  }, [link, choices]);

  return (
    <>
      <Holdings link={link} />
      <label className={kit.check}>
        <input
          type="checkbox"
          checked={!choices.fromStart}
          onChange={({ target }) => setChoices({ ...choices, fromStart: !target.checked })}
        />
        Open paused at {clock(link.moment.tick)}, tick {link.moment.tick}
      </label>
      {link.packs.map(({ id, base }) => {
        const url = choices.urls[id] ?? '';
        return (
          base?.kind === 'named' && (
            <label key={id} className={forms.labelled}>
              “{base.name}” is too large for a link, so the receiver is asked for it. Address of its zip, if
              it has one:
              <input
                className={kit.field}
                type="url"
                placeholder="https://"
                value={url}
                onChange={({ target }) =>
                  setChoices({ ...choices, urls: { ...choices.urls, [id]: target.value } })
                }
              />
              {url && !isWebAddress(url.trim()) && (
                <span className={kit.warn}>This is not a web address, and is left out.</span>
              )}
            </label>
          )
        );
      })}
      {typeof fragment === 'string' ? (
        <Address link={link} fragment={fragment} />
      ) : (
        <p role="alert" className={kit.bad}>
          {fragment.message} Export the pack as a zip, or save the run as a replay.
        </p>
      )}
    </>
  );
}

export function Share(): ReactNode {
  const [link, setLink] = useState<Link | Error | null>(null);
  const refresh = () => linkOnShow().then(setLink, setLink);
  useEffect(() => {
    playback.pause();
    void refresh();
  }, []);

  async function flyEdits(): Promise<void> {
    setLink(null);
    const inputs = (await recordedSpec()).inputs.filter(({ kind }) => kind !== 'edit');
    await fly({ tick: Math.floor(playback.tick), paused: true, inputs });
    await refresh();
  }

  const unflown = unflownFiles();
  return (
    <Modal title="Share" className={styles.share}>
      <div className={forms.form}>
        {link === null && <p className={kit.faint}>Making the link…</p>}
        {link instanceof Error && <p role="alert">{link.message}</p>}
        {link && !(link instanceof Error) && (
          <>
            {unflown.length > 0 && (
              <div className={`${forms.actions} ${styles.caution}`}>
                <p className={kit.warn}>Your latest edits have not flown, so they are not in the link.</p>
                <Button onClick={flyEdits}>Run them</Button>
              </div>
            )}
            <Options link={link} />
          </>
        )}
      </div>
    </Modal>
  );
}
