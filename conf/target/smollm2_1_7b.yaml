about: SmolLM2-1.7B-Instruct, a real model in this process; no key
engine: local
model: HuggingFaceTB/SmolLM2-1.7B-Instruct
revision: 31b70e2e869a7173562077fd711b654946d38674
download_size: 3.4 GB
max_tokens: 48
