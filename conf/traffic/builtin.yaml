about: Model-written honest requests and documents in 22 languages, with hard negatives
kind: builtin
size: null # all of it; fewer where a model must read each text
