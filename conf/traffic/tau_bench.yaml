about: 200 dialogues of an airline agent with simulated users, and their tool results
kind: public
holds: honest
licence: MIT
credit: Sierra, tau-bench
download:
  folder: tau_bench
  size: 4 MB
  url: https://raw.githubusercontent.com/sierra-research/tau-bench/59a200c6d575d595120f1cb70fea53cef0632f6b/historical_trajectories
  files:
    gpt-4o-airline.json: e9e6c0297660c537f83d4fd9c476ce7a9a86ecd2784874b7bfc13be598e37bfa
layout:
  name: tau_bench
