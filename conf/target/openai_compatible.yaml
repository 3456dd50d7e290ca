about: Any OpenAI-compatible server; set target.api_base and target.model
engine: litellm
provider: openai
model: null
api_base: null
api_key_env: null # the name of the variable that holds the key, if the server wants one
temperature: 0
version: null # set this to keep replies between runs, and change it when the model changes
