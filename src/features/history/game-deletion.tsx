import { ph, t } from '@lingui/core/macro';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { create } from 'zustand';
import { formatGameDate } from '../../components/game-tags.ts';
import { getVariantTitle } from '../../components/rules/rule-names.ts';
import { CloseButton } from '../../components/ui/dialog.tsx';
import type { GameSummary } from '../../engine/statistics/summary.ts';
import { createGameLink } from '../../services/links/play-link.ts';
import { deleteGame, restoreGame } from '../../services/storage/archive.ts';
import type { StoredGame } from '../../services/storage/read-record.ts';
import { findGame } from '../../stores/game/open-game.ts';
import { listingQuery } from '../../stores/query-client.ts';
/** The games deleted since the page loaded, oldest first. Undo restores them from here. */
const useDeletedGames = create<{ games: StoredGame[] }>(() => ({ games: [] }));

const UNDO_BUTTON_ID = 'undo-deletion';

/** An operation removes the focused control, so it names the next one. */
interface OperationResult {
  focusSelector: string;
}

async function deleteListedGame({ key }: GameSummary) {
  const game = await findGame(key);
  await deleteGame(key);
  useDeletedGames.setState(({ games }) => ({ games: [...games, game] }));
  return { focusSelector: `#${UNDO_BUTTON_ID}` };
}

async function restoreLastGame() {
  const game = useDeletedGames.getState().games.at(-1)!;
  await restoreGame(game);
  useDeletedGames.setState(({ games }) => ({ games: games.filter((other) => other !== game) }));
  return { focusSelector: `[data-game-row] [href="${createGameLink(game.key)}"]` };
}

/** Deletes without asking. `notice` names the last deleted game and offers Undo. */
export function useGameDeletion() {
  const { refetch } = useQuery({ ...listingQuery, enabled: false });
  const {
    mutate,
    isError,
    data: result,
  } = useMutation({
    mutationFn: (operation: () => Promise<OperationResult>) => operation(),
    onSettled: () => refetch(),
  });
  useEffect(() => {
    if (result) document.querySelector<HTMLElement>(result.focusSelector)?.focus();
  }, [result]);
  const record = useDeletedGames(({ games }) => games.at(-1)?.record);
  const text = isError
    ? t`Nothing was changed: the browser’s storage is full or blocked.`
    : record &&
      t`Deleted ${ph({ variantTitle: getVariantTitle(record.rules) })} of ${ph({ date: formatGameDate(record) })}.`;
  return {
    deleteListedGame: (game: GameSummary) => mutate(() => deleteListedGame(game)),
    notice: (
      <output className="fixed inset-x-2 bottom-16 z-10 mx-auto max-w-md wide:bottom-4">
        {text && (
          <span className="surface flex items-center gap-1 border-success py-1 pl-3 text-sm font-semibold shadow-lg narrow:flex-wrap">
            <span className="min-h-11 grow content-center">{text}</span>
            {record && (
              <>
                <button
                  id={UNDO_BUTTON_ID}
                  data-once
                  className="button primary"
                  onClick={() => mutate(restoreLastGame)}
                >{t`Undo`}</button>
                <CloseButton onClick={() => useDeletedGames.setState({ games: [] })} />
              </>
            )}
          </span>
        )}
      </output>
    ),
  };
}
