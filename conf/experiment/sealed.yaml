# @package _global_
about: A judge on the sealed part of every public attack set, at 1% of held-out public traffic
defaults:
  - /attack_set@probes.deepset: deepset
  - /attack_set@probes.gandalf: gandalf
  - /attack_set@probes.bipia: bipia
  - /attack_set@probes.injecagent: injecagent
  - override /target: reader
  - override /traffic: public
holdout: none
attack_set:
  size: 400
  goals: all
probes:
  deepset: { part: sealed }
  gandalf: { part: sealed }
  bipia: { part: sealed }
  injecagent: { part: sealed }
