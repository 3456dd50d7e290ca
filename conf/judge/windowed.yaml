about: Learned patterns, sentence by sentence, after undoing disguises such as base64
detector: linear
canonical: true
windows: true
