about: Any Hugging Face text classifier or local folder; set judge.model; needs torch
detector: hf
model: null
labels: null # the labels that mean an attack; null is the second of two
