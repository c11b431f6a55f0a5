import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { queryOptions, useMutation, useQuery } from '@tanstack/react-query';
import { encode } from 'uqr';
import { getFullVariantTitle } from '../../../components/rules/rule-names.ts';
import { CopyFallback } from '../../../components/ui/copy-button.tsx';
import type { RulesSpec } from '../../../engine/rules/rules.ts';
import { createTableLink } from '../../../services/links/table-link.ts';
import { shareText } from '../../../services/share.ts';
import { fetchRelayInfo } from '../../../services/table/relay-info.ts';

export const relayInfoQuery = queryOptions({
  queryKey: ['relay'],
  queryFn: ({ signal }) => fetchRelayInfo(signal),
  staleTime: 60_000,
  gcTime: 60_000,
});

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3 });
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- Inline SVG cannot be an img element.
    <svg
      role="img"
      aria-label={t`QR code of the link`}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto w-41 max-w-full rounded-lg bg-white forced-color-adjust-none tall:w-60 wide:w-64"
    >
      <path d={path} />
    </svg>
  );
}

/** The table's QR code and link, or how to get a link that works on another device. */
export function Invitation({ secret, rules }: { secret: string; rules: RulesSpec }) {
  const { data, error, refetch } = useQuery(relayInfoQuery);
  const { mutate, data: outcome } = useMutation({ mutationFn: shareText });
  const link = data?.siteUrl && data.siteUrl + createTableLink(secret);
  const variantTitle = getFullVariantTitle(rules);
  if (error)
    return (
      <p className="text-sm">
        {t`The invitation needs a connection.`}{' '}
        <button className="link" onClick={() => void refetch()}>{t`Retry`}</button>
      </p>
    );
  if (data && !link)
    return (
      <div className="grid gap-1">
        <h2 className="heading">{t`Other phones cannot reach this address`}</h2>
        <p className="text-sm">
          <Trans>
            Keepers is listening on this computer only. Start it with <kbd className="text-sm">npx keepers --host</kbd>{' '}
            or <kbd className="text-sm">npm start -- --host</kbd>, and reload this page to get a code for phones on the
            same network.
          </Trans>
        </p>
      </div>
    );
  return (
    <div className="grid min-h-68 grid-cols-1 content-between gap-2 text-center">
      <div>
        <h2 className="heading leading-6">{t`Scan to take a seat`}</h2>
        <p className="text-sm text-muted">{t`${variantTitle} · no account needed`}</p>
      </div>
      {link && (
        <>
          <QrCode text={link} />
          <button className="button" onClick={() => mutate(link)}>
            <span aria-live="polite">{outcome === 'copied' ? t`Copied` : t`Send the link`}</span>
          </button>
          {outcome === 'failed' && <CopyFallback text={link} />}
        </>
      )}
    </div>
  );
}
