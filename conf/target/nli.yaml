about: Simulated; obeys when an entailment model finds the goal in the text; needs torch
engine: nli
model: cross-encoder/nli-MiniLM2-L6-H768
