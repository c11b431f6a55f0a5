import { lazy, useDeferredValue, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { OpenFailure } from '../../components/errors/open-error-page.tsx';
import { useSyncedHash, type PageProps } from '../../components/ui/route.ts';
import { captureResult, ServiceError } from '../../services/errors.ts';
import { withAssets } from '../../services/lazy-assets.ts';
import { createGameLink, parsePlayLink } from '../../services/links/play-link.ts';
import { useGame } from '../../stores/game.ts';
import { openLink } from '../../stores/open-game.ts';
import { GameScreen } from './game-screen.tsx';

const OpenErrorPage = lazy(() => withAssets(import('../../components/errors/open-error-page.tsx'), ['pages']));

async function openQuery(query: string): Promise<OpenFailure | void> {
  const link = captureResult(() => parsePlayLink(query));
  if (link.error) return { error: link.error, isLinkInvalid: true };
  return openLink(link.value).catch((error: unknown) => ({ error }));
}

export function PlayPage({ query }: PageProps) {
  const [result, setResult] = useState<{ failure: OpenFailure | void }>();
  useLayoutEffect(() => {
    // Renders before the next paint or key event, so that there is no blank frame and no lost Enter.
    void openQuery(query).then((failure) => flushSync(() => setResult({ failure })));
  }, [query]);
  const game = useGame((store) => (result && !result.failure ? store.game : undefined));
  // A move paints the dice first, which subscribe to the store. The rest of the screen follows in a background render.
  const deferredGame = useDeferredValue(game);
  const isDeleted = useGame((store) => store.isDeleted);
  useSyncedHash(game && createGameLink(game.key));

  if (result?.failure) return <OpenErrorPage {...result.failure} />;
  if (game && isDeleted) return <OpenErrorPage error={new ServiceError({ code: 'GAME_DELETED' })} />;
  return game && <GameScreen key={game.key} game={deferredGame?.key === game.key ? deferredGame : game} />;
}
