# Runs a stranger's code, so it has no secrets and can write nothing. comment.yml reads what it leaves.
name: measure
on:
  pull_request:
    paths: ["leaderboard/*.json", "leaderboard/detectors/**"]
permissions:
  contents: read
jobs:
  measure:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Refuse typed-in numbers
        run: git diff --exit-code --stat HEAD^ -- leaderboard/results leaderboard/baselines leaderboard/README.md
      - run: pip install . && warden leaderboard --check
      - name: Measure the entries that have no current result
        run: |
          warden leaderboard --run --install
          mkdir measured
          git ls-files -z --modified --others leaderboard/results | xargs -0 -r cp -t measured
      - uses: actions/upload-artifact@v4
        with:
          name: results
          path: measured
