import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { getRules } from '../engine/index.ts';
import { activateTestLocale } from '../testing/locale.ts';
import { renderLocalized } from '../testing/render.tsx';
import { CategoryPrompt } from './category-prompt.tsx';

function renderPrompt(text) {
  const position = { card: {}, dice: [1, 2, 3, 4, 5], throwsLeft: 0 };
  renderLocalized(
    <CategoryPrompt
      rules={getRules('yatzy')}
      position={position}
      initialText={text}
      onPick={() => {}}
      onClose={() => {}}
    />,
  );
  return screen.getByRole('textbox');
}

test.each([
  ['ls', /Stor stege: 0 .*ss för Liten stege/],
  ['ss', /Liten stege: 15 .*ls för Stor stege/],
])('in Swedish, %s names its straight and gives the shorthand of the other', async (text, expectedText) => {
  await activateTestLocale('sv');
  expect(renderPrompt(text)).toHaveAccessibleDescription(expectedText);
});

test('in English, the shorthand of a straight has only its preview', () => {
  expect(renderPrompt('ss')).toHaveAccessibleDescription('Small straight: 15 points');
});
