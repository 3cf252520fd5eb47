# Every push is tested and built. A tag such as v1.2.3 also publishes a release.
name: Test, build and release

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest]
        deno: ["2.7.14", "2.9.6"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ matrix.deno }}
      # Without the setup task there are no stand-ins: these are JSR's packages.
      - run: deno check mapgen.ts game.ts lib .tasks
      - run: deno test
      - run: deno test -P=develop --no-check --parallel --doc tests lib/mod.ts lib/api
        env:
          THOROUGH: "1"

  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check that the tag matches the version
        if: startsWith(github.ref, 'refs/tags/v')
        run: |
          version=$(jq -r .version deno.json)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but deno.json has version $version."
            exit 1
          fi
      - uses: denoland/setup-deno@v2
        with:
          deno-version: "2.9.6"
      - run: deno task release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist/release
          if-no-files-found: error
          compression-level: 0
          retention-days: 3

  # Each system unpacks and tests the same file that will be published.
  executables:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, system: windows-x64 }
          - { os: ubuntu-latest, system: linux-x64 }
          - { os: macos-latest, system: macos-arm64 }
          - { os: macos-15-intel, system: macos-x64 }
    runs-on: ${{ matrix.os }}
    env:
      MINESWEEPER_DIST: dist/unpacked
      SYSTEM: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: "2.9.6"
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: dist/release
      - name: Unpack the zip
        if: runner.os == 'Windows'
        run: unzip dist/release/*-"$SYSTEM".zip -d dist/unpacked
      - name: Unpack the archive
        if: runner.os != 'Windows'
        run: |
          mkdir dist/unpacked
          tar -xzf dist/release/*-"$SYSTEM".tar.gz -C dist/unpacked --strip-components 1
      - name: Play the golden transcripts
        run: deno test -P=develop --no-check --filter golden tests/cli
      - name: Check the workers, the permissions and the zip library
        run: deno test -P=develop --no-check tests/tasks/shipped_programs_test.ts
      - name: Mark the game with the marker
        run: dist/unpacked/mark --json -- "$(ls dist/unpacked/game*)" | grep '"score":115'
      - name: Check that Play.cmd starts the full screen's command
        if: runner.os == 'Windows'
        shell: cmd
        run: call dist\unpacked\Play.cmd --help | findstr /c:"game screen"

  # This job alone may write, and it runs none of the project's code.
  publish:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, executables]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: sha256sum --strict -c SHA256SUMS.txt
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
