# Shows what a pull request does to the scores, on the summary page of its run. It has no
# credentials. Every pull request gets one, as the settings may name a list at any path.
name: List diff

on: pull_request

permissions:
  contents: read

concurrency:
  group: list-diff-${{ github.ref }}
  cancel-in-progress: true

jobs:
  diff:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      # This is the pull request as it would be merged. Its first parent is the base branch.
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2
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
      - name: Compare the results
        run: exec node_modules/.bin/wordpeak ci diff HEAD^ >> "$GITHUB_STEP_SUMMARY"
