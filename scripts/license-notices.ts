import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

function formatNotice(packageDirectory: string) {
  const { name, version, license } = JSON.parse(readFileSync(join(packageDirectory, 'package.json'), 'utf8')) as Record<
    string,
    string
  >;
  const texts = readdirSync(packageDirectory)
    .filter((fileName) => /^(licen[cs]e|copying|notice)/i.test(fileName))
    .map((fileName) => readFileSync(join(packageDirectory, fileName), 'utf8').trim());
  if (texts.length === 0) throw new Error(`Bundled package ${name}@${version} has no license file.`);
  return [`## ${name} ${version} (${license})`, ...texts].join('\n\n');
}

/**
 * Returns a factory of plugins that together write `licenses.txt`, since Vite's `build.license` omits worker bundles.
 * `extraPackageNames` lists the packages whose code is emitted without being in a module graph.
 */
export function createLicenseCollector(extraPackageNames: string[]) {
  const packageDirectories = new Set(extraPackageNames.map((name) => join('node_modules', name)));
  return (): Plugin => ({
    name: 'license-notices',
    apply: 'build',
    generateBundle(_options, bundle) {
      for (const moduleId of Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))) {
        const packageDirectory = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(moduleId)?.[0];
        if (packageDirectory) packageDirectories.add(packageDirectory);
      }
    },
    writeBundle({ dir }) {
      const notices = [...packageDirectories].map(formatNotice).toSorted();
      writeFileSync(join(dir!, 'licenses.txt'), `# Packages bundled in Keepers\n\n${notices.join('\n\n')}\n`);
    },
  });
}
