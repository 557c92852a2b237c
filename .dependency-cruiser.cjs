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

/** Libraries that one folder keeps to itself. */
const OWNERS = { three: 'app/view', 'monaco-editor': 'app/editor', fengari: 'lua' };

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, below]) => ({
      name: `${layer}-imports-downward`,
      comment: `src/${layer} may import: ${below.join(', ') || 'no other layer'}.`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^(src|test|tools|bench|e2e)/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
    })),
    ...Object.entries(OWNERS).map(([library, folder]) => ({
      name: `${library}-stays-in-its-folder`,
      comment: `Only src/${folder} imports ${library}.`,
      severity: 'error',
      from: { pathNot: `^src/${folder}/` },
      to: { path: `(^|node_modules/(@types/)?)${library}(/|$)` },
    })),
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
