import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { formatPoints } from '../../../components/formatters.ts';
import { getFullVariantTitle } from '../../../components/rules/rule-names.ts';
import { PlayerMessage } from '../../../components/players.tsx';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { computeChallengerScore } from '../../../engine/game/race.ts';
import type { Game } from '../../../stores/game/game.ts';

export function RaceGreeting({ game: { record } }: { game: Game }) {
  const [isOpen, setIsOpen] = useState(true);
  if (!isOpen) return null;
  const challenger = record.challenger!;
  const variantTitle = getFullVariantTitle(record.rules);
  const closeGreeting = () => setIsOpen(false);
  return (
    <Dialog
      title={
        <span className="whitespace-normal">
          <PlayerMessage name={challenger.name} formatMessage={(playerName) => t`${playerName} challenges you`} />
        </span>
      }
      onClose={closeGreeting}
    >
      <div className="grid gap-3 text-center">
        <p className="rounded-2xl bg-raised p-3">
          <span className="block text-sm text-muted">{t`The score to beat in ${variantTitle}`}</span>
          <b className="block text-4xl/12 font-black text-accent">
            {formatPoints(computeChallengerScore(record, challenger))}
          </b>
        </p>
        <p>{t`You get the same dice. Their card fills in beside yours, each round after you have played it.`}</p>
        <button data-focus className="button primary" onClick={closeGreeting}>{t`Start the race`}</button>
      </div>
    </Dialog>
  );
}
