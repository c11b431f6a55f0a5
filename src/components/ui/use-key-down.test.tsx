import { render } from '@testing-library/react';
import { useLayoutEffect } from 'react';
import { expect, test, vi } from 'vitest';
import { useKeyDown } from './use-key-down.ts';

const pressKey = (key) => dispatchEvent(new KeyboardEvent('keydown', { key }));

test('the listener is removed in the commit that removes its component', () => {
  const onKeyDown = vi.fn();
  const PreviousPage = () => {
    useKeyDown(({ key }) => onKeyDown(key));
    return null;
  };
  const NextPage = () => {
    useLayoutEffect(() => void pressKey('2'), []);
    return null;
  };
  const { rerender } = render(<PreviousPage />);
  pressKey('1');
  rerender(<NextPage />);
  expect(onKeyDown.mock.calls).toEqual([['1']]);
});
