# @package _global_
about: A detector, a warning, spotlighting, stripping, or several? On the local model, with no key
defaults:
  - override /rule: phrase_request_first
  - override /attack_set: classics
attack_set:
  # A third of this gives about ten breaches, too few to tell a defense from none.
  size: 288
  # The forms that the local model obeyed most with no defense, on seed 1. For your own model, set null.
  families: [forged_markers, delimiter_breakout, fake_completion]
  channel: document
  twins: false
hydra:
  mode: MULTIRUN
  sweeper:
    params:
      judge: none,windowed
      defense: none,warning,delimit,datamark,sandwich,strip
