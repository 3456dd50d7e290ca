# May write, so it runs only the default branch's code, and takes the measured files as data to validate.
name: comment
on:
  workflow_run:
    workflows: [measure]
    types: [completed]
permissions:
  actions: read
  contents: read
  pull-requests: write
jobs:
  comment:
    if: github.event.workflow_run.conclusion == 'success'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install .
      - uses: actions/download-artifact@v4
        with:
          name: results
          path: ${{ runner.temp }}/results
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - run: warden leaderboard --comment "$RUNNER_TEMP"/results/*.json > "$RUNNER_TEMP/comment.md"
      - name: Comment on the pull request whose head was measured
        env:
          GH_TOKEN: ${{ github.token }}
          HEAD: ${{ github.event.workflow_run.head_sha }}
        run: |
          number=$(gh pr list --limit 200 --json number,headRefOid --jq 'map(select(.headRefOid == env.HEAD))[0].number')
          gh pr comment "$number" --body-file "$RUNNER_TEMP/comment.md"
