about: SmolLM2-135M-Instruct, a real model in this process; no key
engine: local
model: HuggingFaceTB/SmolLM2-135M-Instruct
download_size: 0.27 GB
max_tokens: 48
