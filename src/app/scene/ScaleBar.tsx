import type { ReactNode } from 'react';
import { rangeText } from '../view/overlays/overlay';
import styles from './scene.module.css';

/** The longest round distance that fits in 100 pixels. */
export function ScaleBar({ metresPerPixel }: { metresPerPixel: number }): ReactNode {
  const mostM = 100 * metresPerPixel;
  const decadeM = 10 ** Math.floor(Math.log10(mostM));
  const lengthM = [5, 2, 1].find((times) => times * decadeM <= mostM)! * decadeM;
  return (
    <p className={styles.scale}>
      <span style={{ width: lengthM / metresPerPixel }}>{rangeText(lengthM)}</span>
    </p>
  );
}
