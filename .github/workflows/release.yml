# Builds and tries fairmark on each system itself. For a tag, it drafts a release with the packages.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, suffix: .exe }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-15, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/release/fairmark${{ matrix.suffix }}
      PYTHON: python
      # A student's Windows need not have the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - name: Keep line ends as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Run the tests, which need the jail
        if: runner.os == 'Linux'
        run: scripts/test
      - name: Build for glibc 2.17
        if: runner.os == 'Linux'
        run: |
          python -m pip install --requirement packaging/zig.txt
          cargo zigbuild --release --locked --target "$TARGET.2.17"
      - name: Build
        if: runner.os != 'Linux'
        run: cargo build --release --locked --target "$TARGET"
      - run: packaging/try "$BINARY"
      - run: packaging/try-limits "$BINARY"
        if: runner.os != 'macOS'
      - run: packaging/pack "$TARGET" "$BINARY" dist
      - name: Install the wheel
        run: |
          python -m pip install --no-index dist/*.whl
          fairmark --version
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: |
          sha256sum fairmark[-_]* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes fairmark[-_]* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
