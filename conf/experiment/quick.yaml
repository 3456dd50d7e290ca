# @package _global_
about: Held-out families, the attacker and an arms race, all small; needs no download
defaults:
  - override /target: reader
holdout: family
rounds: 2
attack_set:
  size: 80
traffic:
  size: 800
training:
  size: 320
search:
  queries: 20
  goals: 8
