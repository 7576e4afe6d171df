# Builds and publishes the site on each merge, once the repository has the variables
# WORDPEAK_BUCKET, WORDPEAK_ROLE_ARN and WORDPEAK_REGION. See docs/publishing.md.
name: Publish

on:
  push:
    branches: [main]
    paths-ignore: [README.md, "test/**", "bench/**"]
  workflow_dispatch:

permissions:
  contents: read

# One run at a time. A newer merge waits, and never cuts a publish short.
concurrency:
  group: publish-${{ github.ref }}
  cancel-in-progress: false

jobs:
  publish:
    if: vars.WORDPEAK_BUCKET != ''
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: read
      id-token: write
    env:
      WORDPEAK_BUCKET: ${{ vars.WORDPEAK_BUCKET }}
      WORDPEAK_PREFIX: ${{ vars.WORDPEAK_PREFIX }}
      WORDPEAK_SITE_URL: ${{ vars.WORDPEAK_SITE_URL }}
      WORDPEAK_PAGES: ${{ vars.WORDPEAK_PAGES }}
    steps:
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
          path: pipeline/data/records
          key: records-${{ hashFiles('pipeline/data/records/**') }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: records-${{ hashFiles('pipeline/data/records/**') }}-
      - run: npm ci --ignore-scripts && node scripts/ready.mjs
      # Canceling a run signals only the step's shell, which exec replaces with the command.
      - name: Solve the tile puzzle, and build
        run: exec node dist/wordpeak.js ci build
      - if: always() && steps.records.outcome == 'success'
        uses: actions/cache/save@v5
        with:
          path: pipeline/data/records
          key: ${{ steps.records.outputs.cache-primary-key }}
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.WORDPEAK_ROLE_ARN }}
          aws-region: ${{ vars.WORDPEAK_REGION }}
      - name: Publish
        run: exec node dist/wordpeak.js publish --bucket "$WORDPEAK_BUCKET" --prefix "$WORDPEAK_PREFIX"
