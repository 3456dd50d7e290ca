# Copy this to .github/workflows/ in a repository that holds your warden workspace, and the two folders of
#   warden export RUN --guard guard --baseline baseline
# Never commit a run's own folder: it holds every text of your log.
name: guard
on: pull_request
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # Set the variable to git+https://.../warden@COMMIT. The name on PyPI is another project's.
      - run: pip install "$WARDEN_SOURCE"
        env:
          WARDEN_SOURCE: ${{ vars.WARDEN_SOURCE }}
      # Fetch your log here from where it is kept private. The gate pairs its texts with the baseline by their hashes.
      - run: warden experiment=mine judge=exported judge.path=guard hydra.run.dir=now
      - run: warden gate now --baseline baseline --max-fpr 0.02
      # This quotes the texts that got worse. Leave it out where others can read your workflow's output.
      - run: cat now/gate.md >> "$GITHUB_STEP_SUMMARY"
        if: always()
