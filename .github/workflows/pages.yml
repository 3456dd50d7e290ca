name: pages
on:
  push:
    branches: [main]
concurrency: pages
permissions: {}
jobs:
  # Runs submitted code, so it can write nothing.
  measure:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install . && warden leaderboard --run --install
      - uses: actions/upload-artifact@v4
        with:
          name: results
          path: leaderboard/results
  # Runs no submitted code. It takes the results as data, which --render validates.
  publish:
    needs: measure
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: results
          path: ${{ runner.temp }}/results
      - name: Rebuild the board
        run: |
          pip install .
          for entry in leaderboard/*.json; do cp "$RUNNER_TEMP/results/${entry##*/}" leaderboard/results/; done
          warden leaderboard --render
          git add leaderboard/README.md leaderboard/results
          git diff --cached --quiet || {
            git -c user.name=warden -c user.email=warden@users.noreply.github.com commit -m "Rebuild the leaderboard"
            git push
          }
      - name: Build the site
        run: |
          warden hydra.run.dir=outputs/page
          mkdir site
          cp outputs/page/report.html leaderboard/index.html site/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - uses: actions/deploy-pages@v4
