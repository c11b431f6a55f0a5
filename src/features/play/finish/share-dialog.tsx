import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { useLayoutEffect, useRef } from 'react';
import { formatTags } from '../../../components/game-tags.ts';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { ErrorMessage } from '../../../components/ui/form-controls.tsx';
import { toAbsoluteUrl } from '../../../components/ui/route.ts';
import { computeFinalScores } from '../../../engine/game/game-state.ts';
import { getToday } from '../../../services/calendar.ts';
import { shareFile } from '../../../services/share.ts';
import type { Game } from '../../../stores/game/game.ts';
import { createInvitationLink } from '../../../stores/game/race.ts';
import { closeDialog } from '../overlay-state.ts';
import { getCardState } from '../race/race-card.ts';
import { SendButton } from '../race/send-button.tsx';
import { drawCard } from './card-picture.ts';
import { describeResult } from './describe-result.ts';
import { createChallengeText, describeGame } from './share-text.ts';
/** A picture of the card, and for a solo game on screen the one way to challenge a friend. */
export function ShareDialog({ game }: { game: Game }) {
  const { record, state } = game;
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const heading = describeResult(game);
  const caption = [
    'Keepers',
    describeGame(record),
    ...formatTags({ unranked: record.start, helped: record.helped, replayed: record.replayed }),
  ].join(' · ');
  useLayoutEffect(
    () => drawCard(canvasRef.current!, getCardState({ record, state }), heading, caption),
    [record, state, heading, caption],
  );
  const {
    mutate,
    data: outcome,
    isError,
  } = useMutation({
    async mutationFn() {
      const blob = await new Promise<Blob | null>((resolve) => canvasRef.current!.toBlob(resolve));
      if (!blob) throw new Error('toBlob returned null.');
      return shareFile(new File([blob], `keepers-${getToday()}.png`, { type: blob.type }));
    },
  });
  const canChallenge = state.seats.length === 1 && record.dice === 'virtual' && !record.start;
  const createText = (name: string) =>
    createChallengeText(record, computeFinalScores(state)[0]!, toAbsoluteUrl(createInvitationLink(record, name)));
  return (
    <Dialog title={t`Share`} onClose={closeDialog}>
      <div className="grid grid-cols-1 gap-2">
        {/* The Content Security Policy allows no blob URL in an img element. */}
        <canvas
          ref={canvasRef}
          className="mx-auto max-h-[48dvh] max-w-full rounded-xl"
        >{t`A picture of the card`}</canvas>
        <button data-once className={`button ${canChallenge ? '' : 'primary'}`} onClick={() => mutate()}>
          <span aria-live="polite">
            {outcome === 'saved' ? t`Picture saved` : outcome === 'shared' ? t`Shared` : t`Share the picture`}
          </span>
        </button>
        {isError && <ErrorMessage>{t`The picture could not be made.`}</ErrorMessage>}
        {canChallenge && (
          <>
            <SendButton isPrimary label={t`Challenge a friend`} record={record} createText={createText} />
            <p className="text-center text-sm text-muted">{t`Your friend gets the same dice, and races your card.`}</p>
          </>
        )}
      </div>
    </Dialog>
  );
}
