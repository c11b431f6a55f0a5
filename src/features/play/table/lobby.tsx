import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { BotFace } from '../../../components/avatar.tsx';
import { getBotLevelLabel, getBotName } from '../../../components/players.tsx';
import { getFullVariantTitle } from '../../../components/rules/rule-names.ts';
import { RulesPicker } from '../../../components/rules/rules-picker.tsx';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { Disclosure } from '../../../components/ui/disclosure.tsx';
import { Checkbox } from '../../../components/ui/form-controls.tsx';
import { Icon } from '../../../components/ui/icon.tsx';
import { Page } from '../../../components/ui/page.tsx';
import { redirectTo } from '../../../components/ui/route.ts';
import { BOT_LEVELS } from '../../../engine/game/game-state.ts';
import { OWNER_ID, createNameId } from '../../../engine/game/identity.ts';
import { MAX_NAME_LENGTH } from '../../../engine/game/record.ts';
import { getRulesSpec, resolveRules } from '../../../engine/rules/rules.ts';
import { findPersonId } from '../../../engine/statistics/counting.ts';
import {
  claimSeat,
  findEmptySeatIndex,
  startTableGame,
  writeSeat,
  writeSetup,
  type SeatChanges,
} from '../../../engine/table/table-edits.ts';
import { isOwnSeat, type TableSeat, type TableSetup } from '../../../engine/table/table.ts';
import { startOwnerGame } from '../../../stores/game/quick-start.ts';
import { getOwnerName } from '../../../stores/owner.ts';
import { listingQuery } from '../../../stores/query-client.ts';
import { updateSettings } from '../../../stores/settings.ts';
import { Invitation } from './invitation.tsx';
import { JoinForm, NameForm, SeatRows, type TableProps } from './table-seats.tsx';
import { useConnectionProblem } from './table-status.tsx';
function AddPlayerDialog({
  session: { editGame, deviceId },
  tableGame,
  onClose,
}: TableProps & { onClose: () => void }) {
  const games = useQuery(listingQuery).data?.games ?? [];
  const isHost = tableGame.setup.hostDeviceId === deviceId;
  function addSeat(changes: SeatChanges) {
    editGame((game) =>
      findEmptySeatIndex(game) < 0 ? game : claimSeat(game, findEmptySeatIndex(game), deviceId, changes),
    );
    onClose();
  }
  // The other devices have their own owner, so no seat has OWNER_ID.
  const addPerson = (name: string) => {
    const id = findPersonId(games, name);
    addSeat({ name, id: id && id !== OWNER_ID ? id : createNameId(name) });
  };
  return (
    <Dialog title={t`Add a player`} isOnTop onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        <NameForm tableGame={tableGame} label={t`Someone on this device`} submitLabel={t`Add`} onSubmit={addPerson} />
        {isHost && tableGame.setup.dice === 'virtual' && (
          <div className="grid grid-cols-3 gap-1.5 narrow:grid-cols-1">
            {BOT_LEVELS.map((level) => (
              <button
                key={level}
                data-once
                className="button flex-col gap-0 px-1 py-2 leading-5"
                onClick={() => addSeat({ bot: level })}
              >
                <BotFace level={level} />
                {getBotName(level)} <span className="text-sm font-normal text-muted">{getBotLevelLabel(level)}</span>
              </button>
            ))}
          </div>
        )}
        {isHost && (
          <button
            data-once
            className="button"
            onClick={() => addSeat({ status: 'open' })}
          >{t`Keep a seat open for later`}</button>
        )}
      </div>
    </Dialog>
  );
}

function TableOptions({ session: { editGame }, tableGame: { setup, seats } }: TableProps) {
  const changeSetup = (changes: Partial<TableSetup>) => editGame((game) => writeSetup(game, changes));
  const hasBots = seats.some(({ bot }) => bot);
  return (
    <Disclosure name="options" className="surface px-4" summary={t`Rules, dice and hints`}>
      <Checkbox
        label={t`Allow hints`}
        isOn={setup.allowsHints}
        onChange={(allowsHints) => changeSetup({ allowsHints })}
      />
      {hasBots ? (
        <p className="text-sm text-muted">{t`Real dice need a table without bots.`}</p>
      ) : (
        <Checkbox
          label={t`Real dice`}
          isOn={setup.dice === 'real'}
          onChange={(isOn) => changeSetup({ dice: isOn ? 'real' : 'virtual' })}
        />
      )}
      <RulesPicker
        rules={resolveRules(setup.rules)}
        onChange={(rules) => changeSetup({ rules: getRulesSpec(rules) })}
      />
    </Disclosure>
  );
}

/** The host's name is optional, and is sent as it is typed. */
function HostNameField({ session: { editGame, deviceId }, tableGame }: TableProps) {
  const [isShown] = useState(!getOwnerName());
  const [text, setText] = useState(tableGame.seats[0]!.name);
  function changeName(nextText: string) {
    setText(nextText);
    updateSettings({ ownerName: nextText.trim() });
    editGame((game) => writeSeat(game, 0, { name: nextText.trim() }));
  }
  return (
    isShown &&
    isOwnSeat(tableGame.seats[0]!, deviceId) && (
      <input
        aria-label={t`Your name`}
        placeholder={t`Your name`}
        dir="auto"
        autoComplete="off"
        maxLength={MAX_NAME_LENGTH}
        className="field mt-2"
        value={text}
        onChange={({ target }) => changeName(target.value)}
      />
    )
  );
}

export function Lobby(props: TableProps) {
  const { secret, session, tableGame } = props;
  const { editGame, deviceId } = session;
  const { setup, seats } = tableGame;
  const [isAdding, setAdding] = useState(false);
  const problem = useConnectionProblem(session);
  const isHost = setup.hostDeviceId === deviceId;
  const isSeated = seats.some((seat) => isOwnSeat(seat, deviceId));
  const terms = [
    getFullVariantTitle(setup.rules),
    setup.dice === 'real' && t`real dice`,
    setup.allowsHints ? t`hints allowed` : t`no hints`,
  ];

  const renderActions = (seat: TableSeat, seatIndex: number, playerName: string) =>
    seatIndex > 0 &&
    (isHost || isOwnSeat(seat, deviceId)) && (
      <button
        data-once
        aria-label={t`Remove ${playerName}`}
        className="icon-button -mr-2"
        onClick={() =>
          editGame((game) =>
            claimSeat(game, seatIndex, deviceId, { status: 'empty', name: '', id: undefined, bot: undefined }),
          )
        }
      >
        <Icon name="close" />
      </button>
    );

  return (
    <Page title={t`With a friend`}>
      {problem && (
        <p
          role="alert"
          className="text-center text-sm font-semibold text-danger"
        >{t`The relay cannot be reached. Check the connection; this page keeps trying.`}</p>
      )}
      <div className="flex grow flex-col gap-2.5 wide:grid wide:grow-0 wide:grid-cols-2 wide:items-start wide:gap-6">
        <section className="surface grid grid-cols-1 gap-2 p-3 wide:p-6">
          {isSeated ? (
            <Invitation secret={secret} rules={setup.rules} />
          ) : (
            <>
              <h2 className="heading">{t`You are invited`}</h2>
              <p className="-mt-2 text-sm text-muted">{terms.filter(Boolean).join(' · ')}</p>
              <JoinForm {...props} />
            </>
          )}
        </section>
        <div className="flex min-w-0 grow flex-col gap-2.5 wide:gap-4">
          <section className="surface grid grid-cols-1 px-3 py-1">
            {isHost && <HostNameField {...props} />}
            <SeatRows {...props} renderActions={renderActions} />
            {isSeated && findEmptySeatIndex(tableGame) >= 0 && (
              <button
                className="flex min-h-12 items-center gap-2.5 border-t border-line text-left text-sm"
                onClick={() => setAdding(true)}
              >
                <span className="grid size-9 shrink-0 place-items-center rounded-full bg-raised">
                  <Icon name="plus" />
                </span>
                {isHost ? t`Add a bot, or someone on this device` : t`Add someone on this device`}
              </button>
            )}
          </section>
          {isHost ? (
            <>
              <TableOptions {...props} />
              <button
                data-once
                className="link min-h-11 text-sm text-muted"
                onClick={() => redirectTo(startOwnerGame())}
              >{t`Or play first, and send it as a race`}</button>
              <div className="action-bar">
                <button
                  data-once
                  className="button primary grow"
                  onClick={() => editGame((game) => startTableGame(game, Date.now()))}
                >{t`Start the game`}</button>
              </div>
            </>
          ) : (
            isSeated && (
              <output className="p-3 text-center">
                {t`The host starts the game.`}{' '}
                <span className="block text-sm text-muted">{terms.filter(Boolean).join(' · ')}</span>
              </output>
            )
          )}
        </div>
      </div>
      {isAdding && <AddPlayerDialog {...props} onClose={() => setAdding(false)} />}
    </Page>
  );
}
