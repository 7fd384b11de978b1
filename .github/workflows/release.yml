name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  build:
    strategy:
      matrix:
        include:
          - { system: ubuntu-latest, target: x86_64-unknown-linux-musl, program: granary }
          - { system: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, program: granary }
          - { system: macos-15-intel, target: x86_64-apple-darwin, program: granary }
          - { system: macos-latest, target: aarch64-apple-darwin, program: granary }
          - { system: windows-latest, target: x86_64-pc-windows-msvc, program: granary.exe }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: release/build ${{ matrix.target }}
      - run: release/try target/${{ matrix.target }}/release/${{ matrix.program }} > tried.txt
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          # The wildcard keeps the folder in the artifact.
          path: target/${{ matrix.target }}/*/${{ matrix.program }}
          if-no-files-found: error
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          path: target
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: web/build
      - run: release/pack "$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" target/downloads/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
