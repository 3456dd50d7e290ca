# @package _global_
about: The sealed part of each public attack set, past a judge trained without that set, at 1% of real chat and mail
defaults:
  - /attack_set@attack_set.sets.piarena: piarena
  - /attack_set@attack_set.sets.dsec: dsec
  - /traffic@traffic.sets.arena_hard: arena_hard
  - /traffic@traffic.sets.mt_bench: mt_bench
  - /traffic@traffic.sets.mail: mail
  - /traffic@traffic.sets.tau_bench: tau_bench
  - override /target: reader
  - override /attack_set: public
  - override /traffic: builtin
holdout: dataset
attack_set:
  part: sealed
traffic:
  kind: pool
  holds: honest
  part: sealed
