about: hardened, taking the highest score of the text, its sentences and their pairs
detector: linear
canonical: true
windows: true
