# Solves the tile puzzle on many machines, for a list that one would take hours over. Start it by
# hand, and commit the files that it offers. See "On many machines" in wordpeak's docs/guides/tiles.md.
name: Solve in parts

on:
  workflow_dispatch:
    inputs:
      parts:
        description: How many machines to use
        type: choice
        options: ["2", "4", "8", "16", "32", "64", "128", "256"]
        default: "8"
      minutes:
        description: How long each may work
        type: choice
        options: ["10", "30", "60", "120", "300"]
        default: "60"

permissions:
  contents: read

env:
  PARTS: ${{ inputs.parts }}
  MINUTES: ${{ inputs.minutes }}

jobs:
  split:
    runs-on: ubuntu-latest
    timeout-minutes: 360
    outputs:
      gap: ${{ steps.parts.outputs.gap }}
      parts: ${{ steps.parts.outputs.parts }}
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
      - run: npm ci
      - name: Leave several open cases for each part
        run: exec node_modules/.bin/wordpeak tiles bound --splits "$((8 * PARTS))" --seconds "$((30 * MINUTES))" --json > "$RUNNER_TEMP/bound.json"
      - uses: actions/upload-artifact@v6
        with:
          name: start
          path: records
      - id: parts
        run: |
          echo "gap=$(jq '.optimal | not' "$RUNNER_TEMP/bound.json")" >> "$GITHUB_OUTPUT"
          echo "parts=[$(seq -s, "$PARTS")]" >> "$GITHUB_OUTPUT"

  part:
    needs: split
    if: needs.split.outputs.gap == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 360
    strategy:
      fail-fast: false
      matrix:
        part: ${{ fromJSON(needs.split.outputs.parts) }}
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
      - run: npm ci
      - uses: actions/download-artifact@v7
        with:
          name: start
          path: records
      - name: Solve this part
        run: exec node_modules/.bin/wordpeak tiles solve --part "$PART/$PARTS" --seconds "$((60 * MINUTES))"
        env:
          PART: ${{ matrix.part }}
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: part-${{ matrix.part }}-${{ github.run_attempt }}
          path: records/part-*.json

  # A part that failed costs only its own work. If the first job finished the proof, no part ran.
  merge:
    needs: [split, part]
    if: ${{ !cancelled() && needs.split.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 360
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
      - run: npm ci
      - uses: actions/download-artifact@v7
        with:
          pattern: "{start,part-*}"
          merge-multiple: true
          path: records
      - name: Check and merge the parts
        run: exec node_modules/.bin/wordpeak tiles solve --seconds 1 >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v6
        with:
          name: result
          path: records
          overwrite: true
      # There is nothing to keep if the proof ships with wordpeak.
      - name: Offer the result
        if: hashFiles('records/*.json') != ''
        run: |
          cat >> "$GITHUB_STEP_SUMMARY" <<END

          To keep this, run these in a checkout, and commit. If a gap is left, start another round.

              gh run download $GITHUB_RUN_ID --name result --dir out/solved-$GITHUB_RUN_ID
              cp out/solved-$GITHUB_RUN_ID/* records/
          END
