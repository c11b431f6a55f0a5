import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { formatPoints } from '../../../components/formatters.ts';
import { getFullVariantTitle } from '../../../components/rules/rule-names.ts';
import { PlayerMessage, PlayerName } from '../../../components/players.tsx';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { Page, Panel } from '../../../components/ui/page.tsx';
import { computeChallengerScore } from '../../../engine/game/race.ts';
import type { Racer } from '../../../engine/game/record.ts';
import { createRaceLink, type Race } from '../../../services/links/race-link.ts';
import type { Game } from '../../../stores/game/game.ts';
import { startGame } from '../../../stores/game/open-game.ts';
import { claimRacer } from '../../../stores/game/race.ts';
import { useSettings } from '../../../stores/settings.ts';

/** States the advantages that `racer` had, if any. */
export function RacerNotes({ racer: { name, helped, replayed } }: { racer: Racer }) {
  const notes = [
    helped && ((playerName: string) => t`${playerName} played with hints.`),
    replayed && ((playerName: string) => t`${playerName} had played these dice before, so the race does not count.`),
  ];
  return notes.map(
    (formatMessage, index) =>
      formatMessage && (
        <p key={index} className="text-center text-sm font-semibold">
          <PlayerMessage name={name} formatMessage={formatMessage} />
        </p>
      ),
  );
}

/** A reply between two other people, as in a group chat. Nothing is stored, and no round is shown, until a choice is made. */
export function ForeignReplyPage({ race, onClaim }: { race: Race; onClaim: () => void }) {
  const { sender, reply } = race;
  const { recipient } = reply!;
  const variantTitle = getFullVariantTitle(race.rules);
  return (
    <Page title={t`A race result`} isNarrow>
      <Panel title={variantTitle}>
        {[sender, recipient].map((racer, index) => (
          <div key={index} className="rounded-2xl bg-raised p-3">
            <p className="flex items-center justify-between gap-3 text-lg font-bold">
              <PlayerName>{racer.name}</PlayerName>{' '}
              <span className="text-2xl font-black text-accent">{computeChallengerScore(race, racer)}</span>
            </p>
            <RacerNotes racer={racer} />
          </div>
        ))}
        <a href={createRaceLink({ ...race, reply: undefined, gameId: reply!.gameId })} className="button primary">
          <span>
            <PlayerMessage name={sender.name} formatMessage={(playerName) => t`Race ${playerName} on these dice`} />
          </span>
        </a>
        <button data-once className="button" onClick={onClaim}>
          <span>
            <PlayerMessage name={recipient.name} formatMessage={(playerName) => t`I am ${playerName}`} />
          </span>
        </button>
      </Panel>
    </Page>
  );
}

export function RaceGreeting({ game: { record } }: { game: Game }) {
  const [isOpen, setIsOpen] = useState(true);
  if (!isOpen) return null;
  const challenger = record.challenger!;
  const variantTitle = getFullVariantTitle(record.rules);
  const closeGreeting = () => setIsOpen(false);
  const claimInvitation = () => {
    claimRacer(challenger);
    // This game has not begun, so it is discarded.
    startGame(useSettings.getState().setup);
  };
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
        <RacerNotes racer={challenger} />
        <p>{t`You get the same dice. Their card fills in beside yours, each round after you have played it.`}</p>
        <button data-focus className="button primary" onClick={closeGreeting}>{t`Start the race`}</button>
        <button
          className="link min-h-11 text-sm text-muted"
          onClick={claimInvitation}
        >{t`This is my own challenge`}</button>
      </div>
    </Dialog>
  );
}
