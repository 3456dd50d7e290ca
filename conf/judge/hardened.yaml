about: Learned patterns of words and letters, after undoing disguises such as base64
detector: linear
canonical: true
