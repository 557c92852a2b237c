// The link to what is on show.
import { Check, Code, Copy, Download } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Link } from '../../../run';
import { encodeLink, LINK_EXTENSION } from '../../../run/link/codec';
import { app, siteUrl } from '../../common/app';
import { freeId } from '../../state/names';
import { clock, counted } from '../../state/wording';
import { Button } from '../../ui/Button';
import { Modal } from '../../ui/Modal';
import { download } from '../../ui/download';
import forms from '../../ui/forms.module.css';
import kit from '../../ui/kit.module.css';
import styles from './sharing.module.css';

/** The run as it was flown, at the playhead. If nothing could be flown, the plan and the files as they stand. */
export async function linkOnShow(): Promise<Link> {
  if (app.run.get().track || app.source.get().current?.kind === 'replay')
    throw new Error('A recording is open. Send its file, or fly a mission and share that.');
  const { flown } = app.run.get();
  const spec = flown ? await app.run.recordedSpec() : { ...app.settings.get(), inputs: [] };
  const { camera, pose, overlays } = app.viewing.get();
  const tick = flown ? Math.floor(app.playback.tick) : 0;
  const moment = { tick, playing: false, selected: app.selection.get().id, camera, pose, overlays };
  return app.worker.call((api) => api.packs.link(spec, (flown ?? app.files.get()).edits, moment));
}

export interface Choices {
  readonly fromStart: boolean;
  /** Where the named packs can be fetched, by id. */
  readonly urls: Readonly<Record<string, string>>;
}

export function isWebAddress(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);
}

/** Throws if the link would be past its limits. */
export function fragmentOf(link: Link, { fromStart, urls }: Choices): string {
  const packs = link.packs.map((pack) => {
    const url = urls[pack.id]?.trim() ?? '';
    return pack.base?.kind === 'named' && isWebAddress(url) ? { ...pack, base: { ...pack.base, url } } : pack;
  });
  return encodeLink({
    ...link,
    packs,
    moment: fromStart ? { ...link.moment, tick: 0, playing: true } : link.moment,
  });
}

/** A fragment holds only letters, digits and `=._-`, and an address has its quotes encoded. */
export function iframeOf(fragment: string): string {
  const address = `${siteUrl().replaceAll('&', '&amp;')}?embed#${fragment}`;
  return `<iframe src="${address}" title="A flight in Sortie" width="720" height="480" loading="lazy"></iframe>`;
}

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
    app.playback.pause();
    void refresh();
  }, []);

  async function flyEdits(): Promise<void> {
    setLink(null);
    const { inputs } = await app.run.recordedSpec();
    await app.run.fly({
      tick: Math.floor(app.playback.tick),
      paused: true,
      inputs,
      watched: app.run.get().watched,
    });
    await refresh();
  }

  const unflown = app.run.unflownFiles();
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
