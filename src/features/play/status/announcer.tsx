import { t } from '@lingui/core/macro';
import { useLayoutEffect, useState } from 'react';
import { useAnnouncedValue } from '../../../components/ui/dialog.tsx';
import { subscribeToGameEvents, type ActiveGameEvent } from '../../../stores/game/game-events.ts';
import type { Game } from '../../../stores/game/game.ts';
import { createAnnouncement } from './describe-events.ts';

/** Covers the actions of several bots at instant speed. */
const MAX_LINE_COUNT = 24;

/** These events follow another event of the same action. */
const CONTINUATION_KINDS = new Set<ActiveGameEvent['kind']>(['joker', 'bonus-earned', 'turn-started', 'game-over']);

interface LogLine {
  id: number;
  events: ActiveGameEvent[];
  text: string;
}

function appendEvent(lines: LogLine[], event: ActiveGameEvent, game: Game): LogLine[] {
  const lastLine = lines.at(-1);
  const continuesLine = lastLine && CONTINUATION_KINDS.has(event.kind);
  const events = continuesLine ? [...lastLine.events, event] : [event];
  const line = {
    id: continuesLine ? lastLine.id : (lastLine?.id ?? 0) + 1,
    events,
    text: createAnnouncement(game, events),
  };
  return continuesLine ? lines.with(-1, line) : [...lines, line].slice(-MAX_LINE_COUNT);
}

/** A live region with one line for each new log entry of the active game. */
export function Announcer() {
  const [lines, setLines] = useState<LogLine[]>([]);
  useLayoutEffect(
    () => subscribeToGameEvents((event, game) => setLines((previous) => appendEvent(previous, event, game))),
    [],
  );
  // An inert region announces nothing, so new lines wait until the dialog has closed.
  const renderedLines = useAnnouncedValue(lines);
  return (
    <div role="log" aria-label={t`Game log`} aria-live="polite" className="sr-only">
      {renderedLines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
