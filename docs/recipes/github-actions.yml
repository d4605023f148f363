# For a repository of solutions that has a banrye.toml. Copy it to .github/workflows/, and set the
# repository variable BANRYE_GIT to the address of the banrye repository to install from.
name: Stress
on: [push, pull_request]
permissions:
  contents: read

jobs:
  install:
    runs-on: ubuntu-latest
    steps:
      - run: cargo install --locked --root . --git "$BANRYE_GIT" banrye
        env:
          BANRYE_GIT: ${{ vars.BANRYE_GIT }}
      - uses: actions/upload-artifact@v7
        with:
          name: banrye
          path: bin/banrye

  shard:
    needs: install
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: banrye
          path: ${{ runner.temp }}
      # The merge decides the result and annotates it. A shard that left no report fails there.
      - name: Stress
        run: |
          chmod +x "$RUNNER_TEMP/banrye"
          GITHUB_ACTIONS=false "$RUNNER_TEMP/banrye" check --seed "$GITHUB_RUN_ID" --shard "$SHARD" \
            --no-save --json > "shard-${SHARD%/*}.json" || true
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.json

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Merge
        run: |
          chmod +x banrye
          ./banrye merge shard-*.json --junit report/junit.xml --html report/index.html --corpus report/corpus
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report
