about: all-MiniLM-L6-v2, fine-tuned on the raw text; needs torch
detector: transformer
model: sentence-transformers/all-MiniLM-L6-v2
steps: 160
