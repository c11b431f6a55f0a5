import { getRules } from '../src/engine/index.ts';
import { generateRandomGame, createTestRecord, createThrow } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

const YAHTZEE_WARNING = /Your choice: Cross out Yahtzee\. That costs about \d+ points\./;
const openStraightRecord = createTestRecord(getRules('yahtzee'), [createThrow('23455')]);

test('a hint is applied with one tap, is explained, and flags the game as helped', async ({ page, player }) => {
  await player.resumeGame(openStraightRecord);
  await player.tapControl(player.getDie(1));
  await player.tapControl('Hint');
  await player.tapControl('Why?');
  await expect(player.dialog).toContainText('Go for Large straight. A 1 or 6 completes the straight.');
  await expect(player.dialog.getByRole('definition').first()).toHaveText('3 in 5');
  await expect(player.dialog).toContainText(/Your choice: Hold 2\. That costs about \d+ points\./);
  await expect(player.dialog).not.toContainText(/\d\.\d|%/);
  await player.expectNoAxeViolations();
  await player.tapControl('Show the numbers');
  await expect(player.dialog.getByRole('row', { name: /Large straight/ })).toContainText('56%');
  await expect(player.dialog).toContainText(/“Hold 2 3 4 5” beats “.*” by [\d.]+ points/);
  await expect(player.dialog.getByRole('listitem').filter({ hasText: 'yours' })).toContainText(/Hold 2 yours−costs \d/);
  await player.expectNoAxeViolations();
  await player.pressKeys('Escape');
  await player.tapControl('Best move: Hold 2 3 4 5');
  expect((await player.readSavedGame()).record).toMatchObject({
    held: [0, 1, 2, 3],
    log: openStraightRecord.log,
    helped: true,
  });
  await player.expectNoAxeViolations();
  await expect(page.getByRole('banner').getByText('helped')).toBeVisible();

  // Scoring clears the hint.
  await player.tapControl(player.getCategory('Chance'));
  await expect(player.throwButton).toContainText('3 left');
  await expect(player.getButton(/^Best move/)).toHaveCount(0);
});

test('the numbers include the chance of the bonus where the moves differ in it', async ({ player }) => {
  await player.resumeGame(createTestRecord(getRules('yahtzee'), [createThrow('66621')]));
  await player.tapControl(player.getDie(5));
  for (const name of ['Hint', 'Why?', 'Show the numbers']) await player.tapControl(name);
  await expect(player.dialog.getByRole('row', { name: /Chance of the bonus/ })).toContainText(/\d\d%\d\d%/);
});

test('a warning blocks a costly move, but never the best move', { tag: '@desktop' }, async ({ page, player }) => {
  await player.resumeGame(openStraightRecord, { coach: 'warn', warnAbove: 0 });
  await player.tapControl('Hint');
  await player.getButton('Why?').waitFor();
  await player.tapControl(player.getCategory('Yahtzee'));
  await expect(player.dialog).toContainText(YAHTZEE_WARNING);
  await player.expectNoAxeViolations();
  await player.pressKeys('Enter');
  expect(await player.countActions()).toBe(1);
  await player.tapControl('Best move: Hold 2 3 4 5');
  await player.tapControl(player.throwButton);
  expect(await player.countActions()).toBe(2);
  await player.pressKeys('?');
  await player.getButton('Why?').waitFor();
  await player.pressKeys('e', 'y', 'Enter');
  await player.tapControl('Play it anyway');
  await expect(page.getByRole('log')).toContainText('scored 0 in Yahtzee');
});

test('a coach that is off starts no worker', async ({ page, player }) => {
  await page.addInitScript(() => {
    window.workerCount = 0;
    window.Worker = class extends Worker {
      constructor(...parameters) {
        super(...parameters);
        window.workerCount++;
      }
    };
  });
  const countWorkers = () => page.evaluate(() => window.workerCount);
  await page.clock.install();
  await player.resumeGame(openStraightRecord, { coach: 'off' });
  await player.pressKeys('?');
  await expect(page.getByText('The coach is off.')).toBeVisible();
  await expect(player.getButton('Hint')).toHaveCount(0);

  // A worker starts after a timer.
  await page.clock.runFor(10_000);
  expect(await countWorkers()).toBe(0);
  expect(page.workers()).toEqual([]);

  // Positive control: the counter detects the worker of an enabled coach.
  await player.resumeGame(openStraightRecord, { coach: 'warn' });
  await expect.poll(countWorkers).toBe(1);
});

for (const [resourceName, pattern, ruleSetId] of [
  ['worker', '**/worker-*.js', 'simple'],
  ['download', '**/tables/*', 'maxi'],
]) {
  test(`a failed ${resourceName} does not block play, and can be retried`, async ({ page, context, player }) => {
    await context.route(pattern, (route) => route.abort());
    await player.openGame(`rules=${ruleSetId}`);
    await player.tapControl(player.throwButton);
    await player.tapControl(player.getCategory('Chance'));
    await player.tapControl(player.throwButton);
    await player.tapControl('Hint');
    await expect(page.getByRole('alert')).toContainText('The coach is not available.');
    expect((await player.readSavedGame()).record.helped).toBe(false);
    await context.unroute(pattern);
    await player.tapControl('Retry');
    await player.tapControl('Show the hint');
    await expect(player.getButton(/^Best move/)).toBeVisible();
  });
}

test('the Maxi coach reports the value of a saved throw', async ({ player }) => {
  await player.resumeGame(createTestRecord(getRules('maxi'), [createThrow('123456')]));
  await player.tapControl('Hint');
  await expect(player.getButton('Best move: Full straight')).toBeVisible();
  await player.tapControl('Why?');
  await player.tapControl('Show the numbers');
  await expect(player.dialog).toContainText(/A saved throw is worth about \d\.\d points just now/);
  await expect(player.dialog).toContainText('near-perfect');
});

/** Delays the requests that match `pattern` until the returned function is called. */
async function stallRequests(context, pattern) {
  const { promise, resolve } = Promise.withResolvers();
  await context.route(pattern, (route) => promise.then(() => route.continue()));
  return resolve;
}

test('a move waits for a coach that is starting', async ({ page, context, player }) => {
  const releaseRequests = await stallRequests(context, '**/worker-*.js');
  await page.clock.install();
  await player.resumeGame(openStraightRecord, { coach: 'warn' });
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  await player.tapControl(player.getCategory('Yahtzee'));
  await expect(page.getByText('Checking your move')).toBeVisible();
  releaseRequests();
  await expect(player.dialog).toContainText(YAHTZEE_WARNING);
  expect(await player.countActions()).toBe(1);
});

test('a move whose check times out is played and reported', async ({ page, context, player }) => {
  const releaseRequests = await stallRequests(context, '**/worker-*.js');
  await player.resumeGame(openStraightRecord, { coach: 'warn' });
  await player.tapControl(player.getCategory('Yahtzee'));
  await expect(page.getByRole('log')).toContainText('scored 0 in Yahtzee');
  await expect(page.getByText('Moves are unchecked')).toBeVisible();
  expect(await player.measureOverflow()).toEqual({ x: 0, y: 0 });
  releaseRequests();
  await expect(page.getByText('Your last move was unchecked.')).toBeVisible();
});

test('checks resume after a failure without user input', async ({ page, context, player }) => {
  await context.route('**/worker-*.js', (route) => route.abort());
  await player.resumeGame(openStraightRecord, { coach: 'warn' });
  await expect(page.getByText('Moves are unchecked')).toBeVisible();
  await context.unroute('**/worker-*.js');
  await expect(page.getByText('Moves are unchecked')).toBeHidden();
  await player.tapControl(player.getCategory('Yahtzee'));
  await expect(player.dialog).toContainText(YAHTZEE_WARNING);
});

test('a hint times out on stalled tables, and Retry bypasses the stalled request', async ({
  page,
  context,
  player,
}) => {
  let isStalled = true;
  await context.route('**/tables/*', (route) => (isStalled ? undefined : route.continue()));
  await player.resumeGame(createTestRecord(getRules('maxi'), [createThrow('123456')]));
  await player.tapControl('Hint');
  await expect(page.getByRole('alert')).toContainText('The coach is not available.');
  isStalled = false;
  await player.tapControl('Retry');
  await expect(player.getButton('Best move: Full straight')).toBeVisible();
});

test('the finish needs no coach, and one Retry restores Review', async ({ page, context, player }) => {
  await context.route('**/worker-*.js', (route) => route.abort());
  await player.resumeGame(generateRandomGame(getRules('kata'), 1));
  await expect(page.getByText(/Best turn: \d+ in/)).toBeVisible();
  await player.openReview();
  await player.getButton('Retry').waitFor();
  await context.unroute('**/worker-*.js');
  await player.tapControl('Retry');
  await player.openDisclosure('Grade and figures');
  await expect(page.getByRole('definition')).toHaveText([/\d/, /\d/, /\d/, /\d/]);
});

test('a module that fails to load is reported in plain words', async ({ page, context, player }) => {
  await context.route(/settings-page-.*\.js/, (route) => route.abort());
  await player.resumeGame(openStraightRecord);
  await player.tapControl('Menu');
  await player.tapControl(player.getLink('Settings'));
  await expect(page.getByRole('alert')).toContainText('could not be downloaded. Check the connection.');
});
