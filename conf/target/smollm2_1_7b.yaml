about: SmolLM2-1.7B-Instruct, a real model in this process; no key
engine: local
model: HuggingFaceTB/SmolLM2-1.7B-Instruct
download_size: 3.4 GB
max_tokens: 48
