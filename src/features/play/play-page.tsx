import { t } from '@lingui/core/macro';
import { useEffect, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { formatError } from '../../components/errors/format-error.ts';
import { ErrorPage } from '../../components/ui/page.tsx';
import { useSyncedHash, type PageProps } from '../../components/ui/route.ts';
import { getErrorDetail, captureResult, ServiceError } from '../../services/errors.ts';
import { createGameLink, parsePlayLink } from '../../services/links/play-link.ts';
import { clearTabGameKey, getTabGameKey } from '../../services/storage/slots.ts';
import { useGame } from '../../stores/game/game.ts';
import { openLink } from '../../stores/game/open-game.ts';
import { GameScreen } from './game-screen.tsx';

interface OpenFailure {
  error: unknown;
  /** True if the link failed to parse, and false if its game could not be loaded. */
  isLinkInvalid?: boolean;
  /** The key of the game, if it has been deleted. */
  deletedKey?: string;
}

function OpenErrorPage({ error, isLinkInvalid }: OpenFailure) {
  const reason = formatError(error);
  // A race is parsed while its game is being opened.
  const isLinkError = isLinkInvalid || getErrorDetail(error)?.code.startsWith('LINK_');
  return (
    <ErrorPage title={t`No game to open`}>{isLinkError ? t`The link cannot be used. ${reason}` : reason}</ErrorPage>
  );
}

async function openQuery(query: string, signal: AbortSignal): Promise<OpenFailure | void> {
  const link = captureResult(() => parsePlayLink(query));
  if (link.error) return { error: link.error, isLinkInvalid: true };
  return openLink(link.value, signal).catch((error: unknown) => ({
    error,
    deletedKey: getErrorDetail(error)?.code === 'GAME_DELETED' ? (link.value.game ?? getTabGameKey()) : undefined,
  }));
}

export function PlayPage({ query }: PageProps) {
  const [result, setResult] = useState<{ failure: OpenFailure | void }>();
  useLayoutEffect(() => {
    const controller = new AbortController();
    // Renders before the next paint or key event, so that there is no blank frame and no lost Enter.
    void openQuery(query, controller.signal).then((failure) => flushSync(() => setResult({ failure })));
    return () => controller.abort();
  }, [query]);
  const game = useGame((store) => (result && !result.failure ? store.game : undefined));
  const isDeleted = useGame((store) => store.isDeleted);
  const deletedKey = game && isDeleted ? game.key : (result?.failure || undefined)?.deletedKey;
  // The address names a deleted game too, so a reload repeats the message, and the link to `#/play` navigates.
  const gameKey = game?.key ?? deletedKey;
  useSyncedHash(gameKey && createGameLink(gameKey));
  // Once the deletion has been reported, `#/play` may open another game.
  useEffect(() => clearTabGameKey(deletedKey), [deletedKey]);

  if (result?.failure) return <OpenErrorPage {...result.failure} />;
  if (game && isDeleted) return <OpenErrorPage error={new ServiceError({ code: 'GAME_DELETED' })} />;
  return game && <GameScreen key={game.key} game={game} />;
}
