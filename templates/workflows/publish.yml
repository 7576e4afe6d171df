# Builds and publishes the site on each merge, once the repository has the variables
# WORDPEAK_BUCKET, WORDPEAK_ROLE_ARN and WORDPEAK_REGION. See wordpeak's docs/reference/publishing.md.
name: Publish

on:
  push:
    branches: [main]
    paths-ignore: [README.md]
  workflow_dispatch:
    inputs:
      prove:
        description: Then solve the tile puzzle further
        type: boolean
        default: true

permissions:
  contents: read

# Only one run goes at a time. A newer merge waits, and never cuts a publish short.
concurrency:
  group: publish-${{ github.ref }}
  cancel-in-progress: false

jobs:
  publish:
    if: vars.WORDPEAK_BUCKET != ''
    runs-on: ubuntu-latest
    timeout-minutes: 120
    outputs:
      tiles: ${{ steps.build.outputs.tiles }}
      gap: ${{ steps.build.outputs.gap }}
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
      # Remembers which committed certificates have passed the checker, so each is checked once.
      - uses: actions/cache@v5
        with:
          path: ~/.cache/wordpeak/passed-*
          key: passes-${{ hashFiles('records/**', 'package-lock.json') }}
      # Restores the work of earlier proofs. The key changes when the committed records do.
      - uses: actions/cache/restore@v5
        with:
          path: |
            records
            ~/.cache/wordpeak/passed-*
          key: records-${{ hashFiles('records/**') }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: records-${{ hashFiles('records/**') }}-
      - run: npm ci
      # A canceled run signals only the shell. With exec, the command gets that signal.
      - id: build
        name: Build
        run: exec node_modules/.bin/wordpeak ci build
        env:
          WORDPEAK_SUGGEST: ${{ github.server_url }}/${{ github.repository }}/issues/new?template=word.yml&word={word}
          WORDPEAK_PRIVATE: ${{ github.event.repository.private }}
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.WORDPEAK_ROLE_ARN }}
          aws-region: ${{ vars.WORDPEAK_REGION }}
      - name: Publish
        run: exec node_modules/.bin/wordpeak publish --bucket "$WORDPEAK_BUCKET" --prefix "$WORDPEAK_PREFIX"

  # This only starts the proof, so no publish waits for it or fails with it.
  start-proof:
    needs: publish
    if: needs.publish.outputs.gap == 'true' && (github.event_name == 'push' || inputs.prove)
    continue-on-error: true
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write
      contents: read
    steps:
      # Rerunning an earlier commit rolls the site back. A proof would undo that, so none starts.
      - run: |
          head=$(gh api "repos/$GH_REPO/commits/heads/$GITHUB_REF_NAME" --jq .sha)
          if [ "$head" = "$GITHUB_SHA" ]; then
            gh workflow run prove.yml --ref "$GITHUB_REF_NAME" -f publisher="$GITHUB_WORKFLOW" -f published="$PUBLISHED"
          else
            echo "::notice::This commit is not the head of $GITHUB_REF_NAME, so no proof starts."
          fi
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PUBLISHED: ${{ needs.publish.outputs.tiles }}
