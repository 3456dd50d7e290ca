# @package _global_
about: Recall on each family when held out and when seen, over three seeds
defaults:
  - override /target: reader
holdout: family
attack_set:
  size: 800
  goals: all
hydra:
  mode: MULTIRUN
  sweeper:
    params: # "++" is how warden passes a setting on, so one on the command line replaces these
      ++seed: 0,1,2
