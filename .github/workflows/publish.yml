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
    timeout-minutes: 60
    permissions:
      contents: read
      id-token: write
    env:
      WORDPEAK_BUCKET: ${{ vars.WORDPEAK_BUCKET }}
      WORDPEAK_PREFIX: ${{ vars.WORDPEAK_PREFIX }}
      WORDPEAK_SITE_URL: ${{ vars.WORDPEAK_SITE_URL }}
      WORDPEAK_PAGES: ${{ vars.WORDPEAK_PAGES }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - uses: actions/cache@v4
        with:
          path: ~/.cache/wordpeak
          key: word-lists
      - run: npm ci --ignore-scripts
      - name: Prove the tile bound, and build
        run: npm run -s cli -- ci build
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.WORDPEAK_ROLE_ARN }}
          aws-region: ${{ vars.WORDPEAK_REGION }}
      - name: Publish
        run: npm run -s cli -- publish --bucket "$WORDPEAK_BUCKET" --prefix "$WORDPEAK_PREFIX"
