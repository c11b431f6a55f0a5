import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { lingui } from '@lingui/vite-plugin';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import './scripts/build-kernel.ts';
import { createLicenseCollector } from './scripts/license-notices.ts';

const TABLE_PATHS = readdirSync('public/tables').map((name) => `tables/${name}`);
const TABLE_DIGESTS = Object.fromEntries(
  TABLE_PATHS.map((path) => [path, hash('sha256', readFileSync(`public/${path}`))]),
);

const createLicensePlugin = createLicenseCollector(['tailwindcss']);

const OUTPUT_DIRECTORY = process.env.KEEPERS_OUTPUT ?? 'dist';

/** Pins a precache entry to its built content. The service worker validates `index.html`, which hosts may rewrite. */
function addIntegrity<Entry extends { url: string }>(entry: Entry) {
  if (entry.url === 'index.html') return entry;
  const content = readFileSync(`${OUTPUT_DIRECTORY}/${entry.url}`);
  // With a `revision`, Workbox bypasses the HTTP cache, which may hold a host's fallback page under this URL.
  return {
    ...entry,
    revision: hash('sha256', content).slice(0, 16),
    integrity: `sha256-${hash('sha256', content, 'base64')}`,
  };
}

/** The external broker of a static deployment: see docs/deployment.md. */
const RELAY_URL = process.env.KEEPERS_RELAY?.trim() ?? '';
if (RELAY_URL && !/^wss?:$/.test(URL.parse(RELAY_URL)?.protocol ?? ''))
  throw new Error(`KEEPERS_RELAY must be a wss:// or ws:// URL, not "${RELAY_URL}".`);

/** The embedded server answers for this file itself. */
const relayInfo: Plugin = {
  name: 'relay-info',

  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'relay.json', source: JSON.stringify({ hasRelay: !!RELAY_URL }) });
  },
};

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  ...(RELAY_URL ? [`connect-src 'self' ${new URL(RELAY_URL).origin}`] : []),
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, since a plain static host sends no such header. The development server needs inline code. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
};

const offline = VitePWA({
  injectRegister: false,
  strategies: 'injectManifest',
  srcDir: 'src/service-worker',
  filename: 'sw.ts',
  manifest: {
    name: 'Keepers',
    short_name: 'Keepers',
    theme_color: '#0f2f2b',
    background_color: '#0f2f2b',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  injectManifest: {
    globPatterns: ['**/*.{html,js,css,svg}'],
    rollupFormat: 'iife',
    manifestTransforms: [(entries) => ({ manifest: entries.map(addIntegrity) })],
    buildPlugins: { vite: [createLicensePlugin()] },
  },
});

export default defineConfig({
  base: './',
  define: {
    RELAY_URL: JSON.stringify(RELAY_URL),
    TABLE_PATHS: JSON.stringify(TABLE_PATHS),
    TABLE_DIGESTS: JSON.stringify(TABLE_DIGESTS),
  },
  plugins: [
    lingui({ macroTransform: true, failOnCompileError: true }),
    react(),
    tailwindcss(),
    contentSecurityPolicy,
    relayInfo,
    createLicensePlugin(),
    offline,
  ],
  // React has the hook that this shim emulates.
  resolve: { alias: [{ find: /^use-sync-external-store\/shim.*/, replacement: 'react' }] },
  worker: { format: 'es', plugins: () => [createLicensePlugin()] },
  build: {
    outDir: OUTPUT_DIRECTORY,
    // The minimum versions in docs/deployment.md.
    target: ['chrome123', 'firefox128', 'safari17.4'],
    rolldownOptions: {
      output: {
        codeSplitting: {
          // Each further chunk can cost a round trip. The rest is one chunk for each page and each language.
          groups: [
            { name: 'game', tags: ['$initial'] },
            { name: 'scheduler', test: /ts-fsrs/ },
            {
              name: 'shared-tables',
              test: /node_modules.(mqtt|@noble)|src.(engine|services|stores).table./,
              includeDependenciesRecursively: false,
            },
            { name: 'pages', minShareCount: 2 },
          ],
        },
      },
    },
  },
});
