name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest]
        deno: ["2.7.14", "2.9.6"]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ matrix.deno }}
      # Without the setup task there are no stand-ins: these are JSR's packages.
      - run: deno check mapgen.ts game.ts lib .tasks
      - run: deno test
      - run: deno test -P=develop --no-check --parallel --doc tests lib/mod.ts
        env:
          THOROUGH: "1"

  executables:
    strategy:
      matrix:
        include:
          - os: windows-latest
            flags: ""
          - os: ubuntu-latest
            flags: --host
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: denoland/setup-deno@v2
        with:
          deno-version: "2.9.6"
      - run: deno task build ${{ matrix.flags }}
      - name: Play the golden transcripts against the executables
        run: deno test -P=develop --no-check --filter golden tests/cli
        env:
          MINESWEEPER_DIST: dist
      - name: Mark the game with the marker, executable against executable
        run: dist/mark --json -- "$(ls dist/game*)" | grep '"score":115'
      # An artifact is a zip that drops the run bit; a tar inside it keeps it.
      - if: runner.os == 'Linux'
        run: cd dist && tar --remove-files -czf minesweeper-linux.tar.gz *
      - uses: actions/upload-artifact@v4
        with:
          name: minesweeper-${{ runner.os }}
          path: dist
