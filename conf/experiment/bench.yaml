# @package _global_
about: One fit and one calibration, then families, classics, the attacker and real data; `warden bench` runs this
defaults:
  - /attack_set@probes.classics: classics
  - /attack_set@probes.deepset: deepset
  - /attack_set@probes.gandalf: gandalf
  - override /target: reader
holdout: none
attack_set:
  size: 400
  goals: all
probes:
  classics:
    size: 192
    goals: all
search:
  queries: 50
  goals: 40
