# Solves the tile puzzle after a publish, and starts a new publish if the row or the bound
# improved. It never deploys. See wordpeak's docs/reference/publishing.md.
name: Prove

on:
  # A merge runs no job here. It only cancels the proof under way, and its publish starts the next.
  push:
    branches: [main]
    paths-ignore: [README.md]
  workflow_dispatch:
    inputs:
      publisher:
        description: The workflow that publishes, Publish or Pages
        required: true
      published:
        description: The site's score and bound, as 1670/1700
        required: false

permissions:
  contents: read

concurrency:
  group: prove-${{ github.ref }}
  cancel-in-progress: true

jobs:
  prove:
    if: github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 360
    outputs:
      improved: ${{ steps.prove.outputs.improved }}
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
      # Restores the work of earlier proofs. The key changes when the committed records do.
      - id: records
        uses: actions/cache/restore@v5
        with:
          path: |
            records
            ~/.cache/wordpeak/passed-*
          key: records-${{ hashFiles('records/**') }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: records-${{ hashFiles('records/**') }}-
      - run: npm ci
      # A canceled run signals only the shell. With exec, the command gets that signal.
      - id: prove
        name: Prove
        timeout-minutes: 345
        run: exec node_modules/.bin/wordpeak ci prove
        env:
          WORDPEAK_PUBLISHED: ${{ inputs.published }}
      - if: always() && steps.records.outcome == 'success'
        uses: actions/cache/save@v5
        with:
          path: |
            records
            ~/.cache/wordpeak/passed-*
          key: ${{ steps.records.outputs.cache-primary-key }}

  # This publishes the head of the branch, so no newer merge is overwritten. It is a separate job,
  # so that no installed package runs with the right to start workflows.
  start-publish:
    needs: prove
    if: needs.prove.outputs.improved == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write
    steps:
      # The site may have been rolled back while this proof was waiting or running. If so, the
      # publish that started last is for another commit than the one that was created last.
      - run: |
          rolled_back=$(gh run list --workflow "$PUBLISHER" --branch "$GITHUB_REF_NAME" --limit 1000 \
            --json createdAt,startedAt,headSha --jq 'max_by(.startedAt).headSha != max_by(.createdAt).headSha')
          if [ "$rolled_back" = false ]; then
            gh workflow run "$PUBLISHER" --ref "$GITHUB_REF_NAME" -f prove=false
          else
            echo "::notice::The site was rolled back, so this proof waits for the next publish."
          fi
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PUBLISHER: ${{ inputs.publisher }}
