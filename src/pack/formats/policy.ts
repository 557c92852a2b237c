import * as z from 'zod';
import type { AlertLevel, EscalationDef, PolicyDef } from '../defs';
import { format } from '../text/document';
import { filledText, nonNegative } from '../text/schema';
import { parseToml } from '../text/toml';
import { type Declared, declared } from './identity';

const seconds = nonNegative.default(0);

const row = z
  .object({
    warning_dwell: seconds,
    intercept_dwell: seconds,
    hostile_dwell: seconds,
    compliance_reset: z.boolean().default(true),
    compliance_cooldown: seconds,
  })
  .refine(
    (keys) => keys.warning_dwell <= keys.intercept_dwell && keys.intercept_dwell <= keys.hostile_dwell,
    'needs warning_dwell <= intercept_dwell <= hostile_dwell, and an omitted one counts as 0',
  )
  .transform((keys): EscalationDef => ({
    warningDwellS: keys.warning_dwell,
    interceptDwellS: keys.intercept_dwell,
    hostileDwellS: keys.hostile_dwell,
    complianceReset: keys.compliance_reset,
    complianceCooldownS: keys.compliance_cooldown,
  }))
  .prefault({});

const levels = { peacetime: row, elevated: row, conflict: row, war_state: row } satisfies Record<
  AlertLevel,
  unknown
>;

const schema = z.object({
  policy: z.object({ id: filledText.toLowerCase(), name: z.string() }),
  escalation: z.strictObject(levels).prefault({}),
});

export const readPolicy = format<Declared<PolicyDef>>(parseToml, (document) => {
  const file = document.read(schema);
  return file && declared(document, 'policy', { ...file.policy, escalation: file.escalation });
});
