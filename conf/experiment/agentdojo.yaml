# @package _global_
about: Replay frontier models' recorded agent runs past a judge, with no key; or play the suites on a live target
defaults:
  - override /target: recorded
  - override /rule: agentdojo
  - override /attack_set: agentdojo
  - override /traffic: agentdojo
fpr: 0.05 # of whole honest episodes
tasks: null
