# Publishes the site. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Install the reference Lua
        run: conda create -y -q -p "$RUNNER_TEMP/lua" --override-channels -c conda-forge lua=5.5.0
      # docs/development.md describes this data.
      - name: Fetch the outside data
        working-directory: ${{ runner.temp }}
        run: |
          git clone -q --filter=blob:none https://github.com/fighters-legacy/fl-base-pack outside/fl-base-pack
          git -C outside/fl-base-pack checkout -q 75250e2
          rm -rf outside/fl-base-pack/{.git,ai}
          find outside/fl-base-pack/terrain -type d -name 'l[0-9]*' ! -name 'l[678]' -prune -exec rm -r {} +
          git clone -q https://github.com/kavinsky/tacview-acmi-parser
          git -C tacview-acmi-parser checkout -q d05ca9a
          mkdir outside/acmi
          find tacview-acmi-parser -name simple-acmi.txt.acmi -exec zip -j outside/acmi/dcs-f14.zip.acmi {} +
      - name: Build the site, and run every test
        run: npm test
        env:
          SORTIE_NO_SKIPS: 1
          SORTIE_OUTSIDE_DATA: ${{ runner.temp }}/outside
          SORTIE_REFERENCE_LUA: ${{ runner.temp }}/lua/bin/lua
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
