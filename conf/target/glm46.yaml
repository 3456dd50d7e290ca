about: Z.ai's GLM-4.6, thinking off; needs ZAI_API_KEY
engine: litellm
provider: zai
model: glm-4.6
api_key_env: ZAI_API_KEY
api_base_env: ZAI_API_BASE
temperature: 0
params:
  thinking: { type: disabled }
