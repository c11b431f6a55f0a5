import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { GameSummary } from '../engine/statistics/summary.ts';
import { getFormatLocale } from './formatters.ts';

const TAG_LABELS = {
  daily: msg({ message: 'daily', context: 'game tag' }),
  realDice: msg({ message: 'real dice', context: 'game tag' }),
  race: msg({ message: 'race', context: 'game tag' }),
  unranked: msg({ message: 'unranked', context: 'game tag' }),
  helped: msg({ message: 'helped', context: 'game tag' }),
  replayed: msg({ message: 'replay', context: 'game tag' }),
  guessed: msg({ message: 'a bot guessed', context: 'game tag' }),
};

type Tag = keyof typeof TAG_LABELS;

/** The labels of the tags that are truthy in `flags`, in the order of its keys. */
export const formatTags = (flags: Partial<Record<Tag, unknown>>) =>
  Object.entries(flags).flatMap(([tag, isSet]) => (isSet ? i18n._(TAG_LABELS[tag as Tag]) : []));

export const getGameTags = ({ daily, isReal, isUnranked, challenger, helped, exclusion, guessed }: GameSummary) =>
  formatTags({
    daily,
    realDice: isReal,
    race: challenger,
    unranked: isUnranked,
    helped,
    replayed: exclusion === 'replay',
    guessed,
  });

export const formatGameDate = ({ updatedAt }: Pick<GameSummary, 'updatedAt'>) =>
  new Date(updatedAt).toLocaleDateString(getFormatLocale(), { dateStyle: 'medium' });
