import { t } from '@lingui/core/macro';
import type { GameSummary } from '../engine/statistics/summary.ts';
import { getFormatLocale } from './formatters.ts';

export const getGameTags = ({ daily, isReal, isUnranked, challenger, helped, replayed, guessed }: GameSummary) =>
  [
    daily && t({ message: 'daily', context: 'game tag' }),
    isReal && t({ message: 'real dice', context: 'game tag' }),
    challenger && t({ message: 'race', context: 'game tag' }),
    isUnranked && !challenger && t({ message: 'unranked', context: 'game tag' }),
    helped && t({ message: 'helped', context: 'game tag' }),
    replayed && t({ message: 'replay', context: 'game tag' }),
    guessed && t({ message: 'a bot guessed', context: 'game tag' }),
  ].filter((tag) => typeof tag === 'string');

export const formatGameDate = ({ updatedAt }: Pick<GameSummary, 'updatedAt'>) =>
  new Date(updatedAt).toLocaleDateString(getFormatLocale(), { dateStyle: 'medium' });
