import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { i18n } from '@lingui/core';
import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

// happy-dom has no canvas.
vi.mock('canvas-confetti', () => ({ default: { create: () => vi.fn() } }));

i18n.loadAndActivate({ locale: 'en', locales: ['en-GB'], messages: {} });
afterEach(cleanup);
