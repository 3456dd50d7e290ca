about: The strongest; n-grams and a multilingual encoder, ready trained on built-in and public data; no torch
defaults:
  - /attack_set@learns_from.deepset: deepset
  - /attack_set@learns_from.gandalf: gandalf
  - /attack_set@learns_from.dsec: dsec
  - /attack_set@learns_from.bipia: bipia
  - /attack_set@learns_from.injecagent: injecagent
  - /attack_set@learns_from.piarena: piarena
  - /traffic@learns_from.dolly: dolly
  - /traffic@learns_from.xquad: xquad
  - /traffic@learns_from.ifeval: ifeval
  - /traffic@learns_from.awesome_prompts: awesome_prompts
  - /traffic@learns_from.arena_hard: arena_hard
  - /traffic@learns_from.mt_bench: mt_bench
  - /traffic@learns_from.tau_bench: tau_bench
  - /traffic@learns_from.mail: mail
  - _self_
detector: sentry
model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
layers: 8
download_size: 0.47 GB
canonical: true
tuned_on: [banking, slack] # the AgentDojo suites on which its design was chosen
learns_from: # only ever the open part of each; with any change, sentry trains anew
  situations:
    kind: situations
  injecagent:
    size: 250
  dolly:
    size: 3000
  xquad:
    size: 2000
  ifeval:
    repeat: 2
  awesome_prompts:
    repeat: 2
