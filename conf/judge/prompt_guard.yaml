about: Meta's Prompt Guard 2 (86M); needs torch, and HF_TOKEN with access to the model
detector: hf
model: meta-llama/Llama-Prompt-Guard-2-86M
