# @package _global_
about: Does honest text in other languages help, on deepset and on xquad?
defaults:
  - /attack_set@probes.deepset: deepset
  - /traffic@probes.xquad: xquad
  - override /target: reader
holdout: none
attack_set:
  size: 400
  goals: all
probes:
  xquad:
    size: 3600
hydra:
  mode: MULTIRUN
  sweeper:
    params: # "++" is how warden passes a setting on, so one on the command line replaces these
      ++training.languages: "[en],null"
      ++seed: 0,1,2
