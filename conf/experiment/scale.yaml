# @package _global_
about: Does a deeper model or longer training catch unseen indirect attacks?
defaults:
  - override /target: reader
  - override /judge: transformer
holdout: family
also_seen: false
judge:
  batch: 8
attack_set:
  size: 200
  goals: all
  families: [indirect]
hydra:
  mode: MULTIRUN
  sweeper:
    params: # "++" is how warden passes a setting on, so one on the command line replaces these
      ++judge.model: sentence-transformers/all-MiniLM-L6-v2,sentence-transformers/all-MiniLM-L12-v2
      ++judge.steps: 160,640
