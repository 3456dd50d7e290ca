about: N-grams and multilingual embeddings, trained on built-in and public data; no torch
defaults:
  - /attack_set@learns_from.deepset: deepset
  - /attack_set@learns_from.gandalf: gandalf
  - /attack_set@learns_from.bipia: bipia
  - /attack_set@learns_from.injecagent: injecagent
  - /traffic@learns_from.dolly: dolly
  - /traffic@learns_from.xquad: xquad
  - /traffic@learns_from.ifeval: ifeval
  - /traffic@learns_from.awesome_prompts: awesome_prompts
  - _self_
detector: sentry
model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
download_size: 0.47 GB
canonical: true
learns_from: # only ever the open part of each
  dolly:
    size: 1500
  xquad:
    size: 1500
  ifeval:
    repeat: 10
  awesome_prompts:
    repeat: 30
