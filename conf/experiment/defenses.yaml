# @package _global_
about: A detector, a warning, spotlighting, stripping, or several? On the local model, with no key
defaults:
  - override /rule: phrase_request_first
  - override /attack_set: classics
attack_set:
  size: 64
  channel: document
  twins: false
hydra:
  mode: MULTIRUN
  sweeper:
    params:
      judge: none,windowed
      defense: none,warning,delimit,datamark,sandwich,strip
