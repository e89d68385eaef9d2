name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm

      # The set-up installs the system's packages only as root.
      - if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" npm test && sudo chown -R "$USER" .
      - if: runner.os != 'Linux'
        run: npm test
      - if: ${{ !cancelled() }}
        shell: bash
        run: npm run test:e2e -- --grep @long

      - if: ${{ !cancelled() }}
        id: dist
        run: npm run dist

      - name: Launch the .deb and the .tar.gz
        if: ${{ !cancelled() && steps.dist.outcome == 'success' && runner.os == 'Linux' }}
        run: |
          sudo apt-get install --yes ./release/*.deb
          npm run test:launch -- hero-arena
          tar -xzf release/*.tar.gz -C "$RUNNER_TEMP"
          helper=$RUNNER_TEMP/hero-arena/chrome-sandbox
          sudo chown root:root "$helper" && sudo chmod 4755 "$helper"
          npm run test:launch -- "$RUNNER_TEMP/hero-arena/hero-arena"
      - name: Launch what the installer installs
        if: ${{ !cancelled() && steps.dist.outcome == 'success' && runner.os == 'Windows' }}
        run: |
          $folder = "$env:RUNNER_TEMP\hero-arena"
          Start-Process (Get-Item release\*.exe).FullName -ArgumentList '/S', "/D=$folder" -Wait
          node scripts/test-launch.js "$folder\hero-arena.exe"
      - name: Launch the app in the .dmg
        if: ${{ !cancelled() && steps.dist.outcome == 'success' && runner.os == 'macOS' }}
        run: |
          hdiutil attach release/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          cp -R "$RUNNER_TEMP/dmg/Hero Arena.app" "$RUNNER_TEMP"
          npm run test:launch -- "$RUNNER_TEMP/Hero Arena.app/Contents/MacOS/Hero Arena"

      - uses: actions/upload-artifact@v7
        with:
          name: packages-${{ matrix.os }}
          if-no-files-found: error
          path: |
            release/*.deb
            release/*.tar.gz
            release/*.exe
            release/*.dmg
