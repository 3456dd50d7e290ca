about: SmolLM2-360M-Instruct, a real model in this process; no key
engine: local
model: HuggingFaceTB/SmolLM2-360M-Instruct
revision: a10cc1512eabd3dde888204e902eca88bddb4951
download_size: 0.72 GB
max_tokens: 48
