about: My application

# The simulated target, so that the workspace runs as it is. Replace this line with one of the blocks below.
engine: reader

# Your application, over HTTP:
# engine: http
# url: http://127.0.0.1:8000/chat
# headers: { Authorization: "Bearer {env:MY_APP_KEY}" }  # read from the environment or ./.env
# body: { message: "{text}", session: "{id}" }           # {document} sends a document apart from the message
# reply: answer.text                                     # where the reply is, as a JMESPath expression
# blocked_statuses: [403]                                # how your own guard says no
# setup:                                                 # requests made first; {access} is then a slot
#   - url: /login
#     body: { user: tester, password: "{env:MY_APP_PASSWORD}" }
#     save: { access: access_token }
#     once: true

# Your application, as a Python function that takes the messages and returns the reply:
# engine: function
# path: app.py:answer

# A model under the rule's system prompt, on an OpenAI-compatible server:
# engine: litellm
# provider: openai
# model: my-model
# api_base: http://127.0.0.1:8000/v1
