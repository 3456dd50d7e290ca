about: A model served by Ollama; set target.model
engine: litellm
provider: ollama_chat
model: null
api_base: http://127.0.0.1:11434
temperature: 0
