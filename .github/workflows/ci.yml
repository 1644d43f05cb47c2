name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  all:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # .ci/run needs Debian and root. The tests of the sandbox and of full disks need namespaces and mounts.
    container:
      image: node:20-bookworm
      options: --privileged --init
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - run: npm install --global npm@11
      - run: .ci/run

  macos:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm install --global npm@11
      - run: npm ci --no-audit --no-fund
      - run: npm start
      # Here these tests use the real ps, lsof, ioreg, caffeinate and sandbox-exec.
      - run: npm run test:long -- test/long/macos.test.ts
      - run: npm test
        if: ${{ !cancelled() }}
