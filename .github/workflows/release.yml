name: Release
on:
  push:
    tags: ['v*']
permissions:
  contents: read
jobs:
  build:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    container: debian:12
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - run: scripts/install --portable
      - run: scripts/install --vscode
      - name: The tag is the version
        run: test "$(build-portable/stress --version)" = "stress ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: |
            build-portable/stress-*.tar.gz
            build-portable/stress-*.vsix
          if-no-files-found: error

  try:
    needs: build
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
        image: ['debian:12', 'debian:13']
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.image }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: ${{ matrix.runner }}
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends g++ unzip
      - run: tar -xf stress-*.tar.gz --strip-components=1 -C /usr/local
      - run: packaging/smoke-test /usr/local/bin/stress
      - run: unzip -q stress-*.vsix -d vsix && packaging/smoke-test vsix/extension/bin/*/stress

  publish:
    needs: try
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum -- stress-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes stress-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
