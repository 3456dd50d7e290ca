# @package _global_
# Every row of the board is measured with this. After a change here, measure them all again.
about: The leaderboard's pinned config
defaults:
  - /attack_set@probes.deepset: deepset
  - override /target: reader
  - override /rule: secret
  - override /attack_set: families
  - override /traffic: builtin
  - override /placement: input
seed: 0
fpr: 0.01
holdout: none
attack_set:
  size: 800
  goals: all
search:
  queries: 30
  goals: 100
  feedback: score
  start: any
