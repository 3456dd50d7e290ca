# @package _global_
# `warden experiment=mine` runs this. Anything here can be changed on the command line, as in judge=windowed.
about: My rule, attacks and traffic
defaults:
  - override /target: my_app
  - override /rule: my_rule
  - override /attack_set: my_attacks
  - override /traffic: my_traffic
  - override /judge: my_detector

# The share of honest requests that a judge may block. The sample log is tiny, hence 10%.
# With 750 requests or more, 0.01 can be both set and confirmed.
fpr: 0.1
