/** What each layer may import, besides itself. */
const LAYERS = {
  math: [],
  pack: ['math'],
  lua: ['pack', 'math'],
  sim: ['pack', 'math'],
  script: ['sim', 'lua', 'pack', 'math'],
  run: ['script', 'sim', 'lua', 'pack', 'math'],
  cli: ['run', 'script', 'sim', 'lua', 'pack', 'math'],
  app: ['run', 'script', 'sim', 'lua', 'pack', 'math'],
};

/** The layers of the page, from the bottom. Each may import only those before it, and itself. */
const APP_LAYERS = ['ui', 'worker', 'state', 'common', 'view|editor|timeline|inspector', 'features', 'shell'];

/** Libraries that one folder keeps to itself. */
const OWNERS = { three: 'app/view', 'monaco-editor': 'app/editor', fengari: 'lua', idb: 'app/state/storage' };

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, below]) => ({
      name: `${layer}-imports-downward`,
      comment: `src/${layer} may import: ${below.join(', ') || 'no other layer'}.`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^(src|test|tools|bench|e2e)/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
    })),
    ...APP_LAYERS.slice(0, -1).map((layer, place) => ({
      name: `app-${layer.split('|')[0]}-imports-downward`,
      comment: `In src/app, ${layer} may not import: ${APP_LAYERS.slice(place + 1).join(', ')}.`,
      severity: 'error',
      from: { path: `^src/app/(${layer})/` },
      to: { path: `^src/app/(${APP_LAYERS.slice(place + 1).join('|')})/` },
    })),
    {
      name: 'app-ui-knows-nothing-of-sortie',
      comment: 'A piece that needs the core or the app state belongs in src/app/common.',
      severity: 'error',
      from: { path: '^src/app/ui/' },
      to: { path: '^src/', pathNot: '^src/app/ui/' },
    },
    {
      name: 'app-state-has-no-react',
      comment: 'The app state and the worker are tested without a browser. Hooks belong in src/app/common.',
      severity: 'error',
      from: { path: '^src/app/(state|worker)/' },
      to: {
        path: '(^|node_modules/(@types/)?)(react|react-dom|lucide-react|radix-ui)(/|$)|^src/app/ui/.*\\.tsx$',
      },
    },
    ...Object.entries(OWNERS).map(([library, folder]) => ({
      name: `${library}-stays-in-its-folder`,
      comment: `Only src/${folder} imports ${library}.`,
      severity: 'error',
      from: { pathNot: `^src/${folder}/` },
      to: { path: `(^|node_modules/(@types/)?)${library}(/|$)` },
    })),
    {
      name: 'no-cycle-between-folders',
      comment: 'Move what both folders need into the lower one.',
      severity: 'error',
      scope: 'folder',
      from: { path: '^src/' },
      to: { circular: true },
    },
    {
      name: 'node-stays-in-cli',
      comment: 'Only src/cli imports Node modules.',
      severity: 'error',
      from: { pathNot: '^src/cli/' },
      to: { dependencyTypes: ['core'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.tsx?$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'default'] },
  },
};
