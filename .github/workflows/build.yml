name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          # A build runs on no Linux older than the one that made it.
          - { system: linux, runner: ubuntu-22.04, program: hearthvale }
          - { system: macos, runner: macos-latest, program: hearthvale }
          - { system: windows, runner: windows-latest, program: hearthvale-console.exe }
    env:
      ARCHIVE: hearthvale-${{ matrix.system }}
      GAME: unpacked/hearthvale/${{ matrix.program }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install
        run: |
          python -m pip install uv
          uv sync

      - name: Build
        run: uv run --no-sync pyinstaller --noconfirm --log-level WARN hearthvale.spec

      # An artifact keeps neither executable bits nor links, so the build goes into an archive of
      # its own. The later steps run what comes out of that archive.
      - name: Archive
        run: |
          mkdir archive unpacked
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile --create "archive/$ARCHIVE.zip" dist/hearthvale
            python -m zipfile --extract "archive/$ARCHIVE.zip" unpacked
          else
            tar -czf "archive/$ARCHIVE.tar.gz" -C dist hearthvale
            tar -xzf "archive/$ARCHIVE.tar.gz" -C unpacked
          fi

      - name: Check the tables, art and translations
        run: '"$GAME" check --home home'

      - name: Smoke test
        run: '"$GAME" smoke --home home --out smoke-report'

      - name: Keep the build
        uses: actions/upload-artifact@v6
        with:
          name: hearthvale-${{ matrix.system }}
          path: archive/
          if-no-files-found: error
          compression-level: 0

      - name: Keep the smoke report, also of a run that failed
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: smoke-report-${{ matrix.system }}
          path: |
            smoke-report/
            home/bugs/
