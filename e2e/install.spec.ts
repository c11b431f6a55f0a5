import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { expect, test } from './support/fixtures.ts';

const CONSUMER_SOURCE = `
import { readFile } from 'node:fs/promises';
import { createCoach, getRules, YahtzeeRoll, type CategoryId } from 'keepers';

const bestCategory: CategoryId = new YahtzeeRoll([3, 3, 3, 4, 4]).bestCategory();
// @ts-expect-error A category is not a number, so this fails only if the types are missing.
const mistypedCategory: number = bestCategory;
const readTable = (path: string) => readFile(new URL(import.meta.resolve('keepers/' + path)));
const initialPosition = { card: {}, dice: [], throwsLeft: 3 };
const coaches = [await createCoach(getRules('kata')), await createCoach(getRules('maxi'), { readTable })];
const totals = await Promise.all(coaches.map(async (coach) => Math.round((await coach.rank(initialPosition))[0].expected)));
console.log(mistypedCategory, totals.join(' '));
`;

const runCommand = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

// Each returns an npm package specifier for `copyDirectory`. Packing rebuilds `dist`, which other tests are reading.
const PACKAGE_SOURCES = {
  'a tarball'(copyDirectory) {
    symlinkSync(resolve('node_modules'), `${copyDirectory}/node_modules`);
    return `${copyDirectory}/${runCommand('npm pack --silent', copyDirectory).split('\n').at(-1)}`;
  },
  'a git URL'(copyDirectory) {
    runCommand(
      'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm copy',
      copyDirectory,
    );
    return `git+file://${copyDirectory}`;
  },
};

for (const [name, preparePackage] of Object.entries(PACKAGE_SOURCES)) {
  test(
    `installed from ${name}, it serves the game and exports the engine`,
    // npm installs every development dependency to prepare a git package.
    { tag: name === 'a git URL' ? ['@desktop', '@long'] : '@desktop' },
    async ({ page, player }) => {
      test.setTimeout(600_000);
      const tempDirectory = mkdtempSync(`${tmpdir()}/keepers-`);
      const [copyDirectory, consumerDirectory] = [`${tempDirectory}/copy`, `${tempDirectory}/user`];
      for (const file of runCommand('git ls-files --cached --others --exclude-standard').split('\n')) {
        if (existsSync(file)) cpSync(file, `${copyDirectory}/${file}`);
      }
      mkdirSync(consumerDirectory);
      writeFileSync(`${consumerDirectory}/package.json`, '{ "type": "module" }');
      writeFileSync(`${consumerDirectory}/use.ts`, CONSUMER_SOURCE);
      runCommand(
        `npm install --allow-git=all --no-audit --prefer-offline "${preparePackage(copyDirectory)}"`,
        consumerDirectory,
      );
      runCommand(
        `"${resolve('node_modules/.bin/tsc')}" --strict --module nodenext --types node --typeRoots "${resolve('node_modules/@types')}" use.ts`,
        consumerDirectory,
      );
      expect(runCommand('node use.js', consumerDirectory)).toBe('full-house 230 501');

      const server = spawn('npx', ['--no', '--', 'keepers', '--port', '0', '--data', tempDirectory], {
        cwd: consumerDirectory,
        detached: true,
      });
      try {
        const [outputLine] = await once(server.stdout, 'data');
        await page.goto(`${/http:\/\/127\.0\.0\.1:\d+\//.exec(outputLine)[0]}#/play?rules=maxi`);
        await player.tapControl('Hint');
        await expect(player.getButton('Best move: Throw')).toBeVisible();
      } finally {
        process.kill(-server.pid!);
        rmSync(tempDirectory, { recursive: true });
      }
    },
  );
}
