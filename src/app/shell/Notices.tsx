import { CircleAlert, CircleCheck, Loader, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../kit/Button';
import kit from '../kit/kit.module.css';
import { dismiss, useNotices } from '../stores/notices';
import styles from './Notices.module.css';

const ICONS = { good: CircleCheck, warn: TriangleAlert, bad: CircleAlert, busy: Loader };

export function Notices(): ReactNode {
  const notices = useNotices((state) => state.notices);
  return notices.map(({ topic, tone, text, action }) => {
    const Icon = ICONS[tone];
    return (
      <div key={topic} className={styles.notice} role={tone === 'bad' ? 'alert' : 'status'}>
        <Icon className={kit[tone]} aria-hidden />
        <p>{text}</p>
        {action && <Button onClick={action.run}>{action.name}</Button>}
        <Button icon={X} label="Dismiss" onClick={() => dismiss(topic)} />
      </div>
    );
  });
}
