import type { ReactNode } from 'react';
import { setOverlay, useViewing } from '../../stores/viewing';
import { css } from '../colour';
import { OVERLAYS, shownOverlays } from '../overlays';
import type { Key } from '../overlays/overlay';
import { GLYPH_PATHS } from '../sketch/glyphs';
import styles from './cards.module.css';

function Sample({ sample, colour, dashed }: Key): ReactNode {
  const path = { ...GLYPH_PATHS, line: 'M-1.7 0H1.7', dashed: 'M-1.7 0H1.7', area: 'M-1.5-.8H1.5V.8H-1.5Z' }[
    sample
  ];
  return (
    <svg width={20} height={14} viewBox="-2.2 -1.54 4.4 3.08" aria-hidden>
      <path
        d={path}
        stroke={css(colour)}
        strokeWidth={0.28}
        strokeDasharray={dashed || sample === 'dashed' ? '0.7 0.5' : undefined}
        fill={css(colour)}
        fillOpacity={sample === 'area' ? 0.5 : 0}
      />
    </svg>
  );
}

/** Each overlay's switch, with its legend. */
export function OverlayMenu(): ReactNode {
  const shown = shownOverlays(useViewing(({ overlays }) => overlays));
  return (
    <ul className={styles.menu}>
      {OVERLAYS.map((overlay) => (
        <li key={overlay.id}>
          <label>
            <input
              type="checkbox"
              checked={shown.includes(overlay)}
              onChange={({ target }) => setOverlay(overlay.id, target.checked)}
            />
            {overlay.name}
          </label>
          <p>{overlay.about}</p>
          <ul className={styles.keys}>
            {overlay.legend.map((key) => (
              <li key={key.text}>
                <Sample {...key} />
                {key.text}
              </li>
            ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}
