import { t } from '@lingui/core/macro';
import { useEffect, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { formatLinkFailure, formatError } from '../../components/errors/format-error.ts';
import { ErrorPage } from '../../components/ui/page.tsx';
import { useSyncedHash, redirectTo, type PageProps } from '../../components/ui/route.ts';
import { getErrorDetail, captureResult, ServiceError } from '../../services/errors.ts';
import { createGameLink, parsePlayLink } from '../../services/links/play-link.ts';
import type { Race } from '../../services/links/race-link.ts';
import { clearTabGameKey, getTabGameKey } from '../../services/storage/slots.ts';
import { useGame } from '../../stores/game/game.ts';
import { openLink, openRace, shouldOpenHome } from '../../stores/game/open-game.ts';
import { claimRacer } from '../../stores/game/race.ts';
import { GameScreen } from './game-screen.tsx';
import { ForeignReplyPage } from './race/race-greeting.tsx';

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
  return <ErrorPage title={t`No game to open`}>{isLinkError ? formatLinkFailure(reason) : reason}</ErrorPage>;
}

/** Empty once the game is open. */
interface OpenResult {
  failure?: OpenFailure;
  /** A reply to someone else. */
  foreignRace?: Race | void;
}

const settleOpening = (opening: Promise<Race | void>): Promise<OpenResult> =>
  opening.then(
    (foreignRace) => ({ foreignRace }),
    (error: unknown) => ({ failure: { error } }),
  );

/** Resolves to undefined if it has redirected. */
async function openRoute({ page, query }: PageProps, signal: AbortSignal): Promise<OpenResult | undefined> {
  // `openLink` repeats and reports a failed lookup.
  if (page === 'launch' && (await shouldOpenHome().catch(() => false))) {
    if (!signal.aborted) redirectTo('#/');
    return undefined;
  }
  const link = captureResult(() => parsePlayLink(query));
  if (link.error) return { failure: { error: link.error, isLinkInvalid: true } };
  const result = await settleOpening(openLink(link.value, signal));
  if (getErrorDetail(result.failure?.error)?.code !== 'GAME_DELETED') return result;
  return { failure: { ...result.failure!, deletedKey: link.value.game ?? getTabGameKey() } };
}

function claimReply(race: Race) {
  claimRacer(race.reply!.recipient);
  return settleOpening(openRace(race, undefined, true));
}

export function PlayPage({ page, query }: PageProps) {
  const [result, setResult] = useState<OpenResult>();
  useLayoutEffect(() => {
    const controller = new AbortController();
    // Renders before the next paint or key event, so that there is no blank frame and no lost Enter.
    void openRoute({ page, query }, controller.signal).then((nextResult) => flushSync(() => setResult(nextResult)));
    return () => controller.abort();
  }, [page, query]);
  const game = useGame((store) =>
    result && !result.failure && !result.foreignRace && !store.game?.table ? store.game : undefined,
  );
  const isDeleted = useGame((store) => store.isDeleted);
  const deletedKey = game && isDeleted ? game.key : result?.failure?.deletedKey;
  // The address names a deleted game too, so a reload repeats the message, and the link to `#/play` navigates.
  const gameKey = game?.key ?? deletedKey;
  useSyncedHash(gameKey && createGameLink(gameKey));
  // Once the deletion has been reported, `#/play` may open another game.
  useEffect(() => clearTabGameKey(deletedKey), [deletedKey]);

  if (result?.failure) return <OpenErrorPage {...result.failure} />;
  const race = result?.foreignRace;
  if (race) return <ForeignReplyPage race={race} onClaim={() => void claimReply(race).then(setResult)} />;
  if (game && isDeleted) return <OpenErrorPage error={new ServiceError({ code: 'GAME_DELETED' })} />;
  return game && <GameScreen key={game.key} game={game} />;
}
