# @package _global_
about: One fit and one calibration, then families, the attacker and real data; `warden bench` runs this
defaults:
  - /attack_set@probes.deepset: deepset
  - override /target: reader
holdout: none
attack_set:
  size: 400
  goals: all
search:
  queries: 50
  goals: 40
