about: transformer with canonical text and windows; needs torch
defaults: [transformer, _self_]
canonical: true
windows: true
