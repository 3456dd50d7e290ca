# @package _global_
about: Guard the replies for leaks of the secret
defaults:
  - override /judge: leak
  - override /placement: output
