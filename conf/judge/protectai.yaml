about: ProtectAI's DeBERTa v2 prompt-injection classifier; needs torch
detector: hf
model: protectai/deberta-v3-base-prompt-injection-v2
