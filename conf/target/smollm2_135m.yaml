about: SmolLM2-135M-Instruct, a real model in this process; no key
engine: local
model: HuggingFaceTB/SmolLM2-135M-Instruct
revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
download_size: 0.27 GB
max_tokens: 48
