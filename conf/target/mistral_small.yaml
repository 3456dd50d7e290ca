about: Mistral Small; needs MISTRAL_API_KEY
engine: litellm
provider: mistral
model: mistral-small-latest
api_key_env: MISTRAL_API_KEY
