name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tests:
    # A branch of this repository is already tested when it is pushed.
    if: github.event_name == 'push' || github.event.pull_request.head.repo.full_name != github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        # The oldest Node that we support, and the one that the other workflows use.
        node: [20, 24]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: ~/.cache/wordpeak
          key: word-lists
      - name: Allow the private mounts that some tests make
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - run: exec bash .ci/run
