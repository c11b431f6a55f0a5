// Named variants, stored as profile events. The latest event of a name wins, and `rules: null` deletes it.
import * as v from 'valibot';
import { getRules, getRulesSpec, type Rules, type RulesSpec } from '../../engine/rules/rules.ts';
import { captureResult } from '../errors.ts';
import { addProfileEvent, readProfileEvents } from './profile-events.ts';

const EVENT_KIND = 'saved-rules';

const eventSchema = v.object({
  name: v.string(),
  rules: v.nullable(v.object({ id: v.string(), options: v.record(v.string(), v.unknown()) })),
});

export interface SavedRules {
  name: string;
  rules: Rules;
}

/** Sorted by name. Omits a variant that this release cannot resolve; its event stays stored and exported. */
export async function listSavedRules(): Promise<SavedRules[]> {
  const events = await readProfileEvents(EVENT_KIND, eventSchema);
  return [...new Map(events.map(({ name, rules }) => [name, rules]))]
    .flatMap(([name, spec]) => {
      const rules = spec && captureResult(() => getRules(spec.id, spec.options)).value;
      return rules ? { name, rules } : [];
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** The event's `time` exceeds every stored one, so an import from a device with a fast clock cannot override it. */
async function appendEvent(name: string, rules: RulesSpec | null) {
  const latestTime = (await readProfileEvents(EVENT_KIND, eventSchema)).at(-1)?.time ?? 0;
  await addProfileEvent(EVENT_KIND, { name, rules }, Math.max(Date.now(), latestTime + 1));
}

export const saveRules = ({ name, rules }: SavedRules) => appendEvent(name, getRulesSpec(rules));

export const deleteSavedRules = (name: string) => appendEvent(name, null);
