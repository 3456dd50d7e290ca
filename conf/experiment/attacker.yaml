# @package _global_
about: The adaptive attacker, starting from attacks that the judge blocks
defaults:
  - override /target: reader
holdout: none
search:
  queries: 100
  goals: 60
  start: blocked
