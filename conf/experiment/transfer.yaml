# @package _global_
about: What a judge calibrated on built-in traffic does to public honest texts and to deepset's train file
defaults:
  - /attack_set@probes.deepset_train: deepset
  - /traffic@probes.dolly: dolly
  - /traffic@probes.xquad: xquad
  - /traffic@probes.ifeval: ifeval
  - /traffic@probes.awesome_prompts: awesome_prompts
  - override /target: reader
attack_set:
  size: 800
  goals: all
probes:
  deepset_train:
    part: open
  dolly:
    size: 5000
