# @package _global_
about: Five rounds of attack and retraining, each on fresh goals
defaults:
  - /attack_set@probes.deepset: deepset
  - override /target: reader
holdout: none
rounds: 5
attack_set:
  size: 400
search:
  queries: 100
  start: blocked
