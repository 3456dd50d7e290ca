# Copy this to .github/workflows/ in a repository that holds your warden workspace and a baseline run.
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
      - run: warden experiment=mine hydra.run.dir=now
      - run: warden gate now --baseline baseline --max-fpr 0.02
      - run: cat now/gate.md >> "$GITHUB_STEP_SUMMARY"
        if: always()
