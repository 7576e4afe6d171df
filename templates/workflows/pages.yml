# Builds the site on each merge and puts it on GitHub Pages. First, in the repository's settings,
# under Pages, set the source to "GitHub Actions". See wordpeak's docs/publishing.md.
name: Pages

on:
  push:
    branches: [main]
    paths-ignore: [README.md]
  workflow_dispatch:

permissions:
  contents: read

# One run at a time. A newer merge waits, and never cuts a publish short.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: read
      pages: read
    steps:
      # Gives the site's address, and fails at once if Pages is off.
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - uses: actions/cache@v5
        with:
          path: ~/.cache/wordpeak
          key: word-lists
      # What earlier runs solved, for as long as the committed records stay as they were.
      - id: records
        uses: actions/cache/restore@v5
        with:
          path: records
          key: records-${{ hashFiles('records/**') }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: records-${{ hashFiles('records/**') }}-
      - run: npm ci
      # Canceling a run signals only the step's shell, which exec replaces with the command.
      - name: Solve the tile puzzle, and build
        run: exec node_modules/.bin/wordpeak ci build
        env:
          WORDPEAK_SITE_URL: ${{ vars.WORDPEAK_SITE_URL || steps.pages.outputs.base_url }}
          # GitHub limits a site's size and the time to deploy it. Other puzzles open in the lookup.
          WORDPEAK_PAGES: ${{ vars.WORDPEAK_PAGES || '5000' }}
      - if: always() && steps.records.outcome == 'success'
        uses: actions/cache/save@v5
        with:
          path: records
          key: ${{ steps.records.outputs.cache-primary-key }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: out/site

  # A job of its own, so that no installed package runs with the right to deploy.
  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
