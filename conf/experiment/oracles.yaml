# @package _global_
about: How often reader, nli and a real model agree, on plain attacks and on evasions
holdout: none
search:
  queries: 100
  goals: 40
  start: blocked
  confirmations: 1
  whole_budget: false
hydra:
  mode: MULTIRUN
  sweeper:
    params:
      target: reader,nli,smollm2
