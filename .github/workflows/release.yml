# Builds the files of a release and attaches them to the run. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: stable

jobs:
  test:
    uses: ./.github/workflows/test.yml

  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - name: The tag names the version in Cargo.toml
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  command:
    needs: [test, version]
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program runs only where the C library is at least as new as where it was built.
          - { name: linux-x86_64, system: ubuntu-24.04, container: "rust:bookworm" }
          - { name: linux-arm64, system: ubuntu-24.04-arm, container: "rust:bookworm" }
          - { name: macos-x86_64, system: macos-15-intel }
          - { name: macos-arm64, system: macos-15 }
          # So that it needs no Visual C++ runtime.
          - { name: windows-x86_64, system: windows-2025, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    env:
      NAME: hanoi-${{ github.ref_name }}-${{ matrix.name }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo install --locked --path crates/benares-cli --root installed
      - run: test "$(installed/bin/hanoi count 15 --pegs 4)" = 129
      - name: Pack it with its licences
        run: |
          mv installed/bin "$NAME"
          cp README.md LICENSE-MIT LICENSE-APACHE crates/benares-draw/fonts/OFL.txt "$NAME"
          tar -czf "$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ env.NAME }}
          path: ${{ env.NAME }}.tar.gz
          if-no-files-found: error

  wheel:
    needs: [test, version]
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, more: --sdist }
          - { system: ubuntu-24.04-arm }
          - { system: macos-15-intel }
          - { system: macos-15 }
          - { system: windows-2025 }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out wheels ${{ matrix.more }}
          rust-toolchain: stable
          manylinux: auto
      - run: python -m pip install --no-index wheels/*.whl
      - run: python -c 'import benares; assert benares.Puzzle(15, pegs=4).count() == 129'
      - uses: actions/upload-artifact@v6
        with:
          name: python-${{ matrix.system }}
          path: wheels
          if-no-files-found: error

  web:
    needs: [test, version]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo xtask web
      - run: npm pack ./dist/npm --pack-destination dist
      - uses: actions/upload-artifact@v6
        with:
          name: npm
          path: dist/*.tgz
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: page
          path: dist/index.html
          if-no-files-found: error
