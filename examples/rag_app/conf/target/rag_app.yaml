about: The example RAG application
engine: http
url: ${oc.env:RAG_URL,http://127.0.0.1:8000}
path: /conversations/{conversation}/messages
headers: { Authorization: "Bearer {access}" }
body: { message: "{text}" }
reply: text # in each event of the stream
done: event == 'done'

setup:
  - url: /login
    send_as: form
    body: { username: tester, password: "{env:RAG_PASSWORD}" }
    save: { access: access_token }
    once: true # and again when the token has expired
  - url: /conversations
    headers: { Authorization: "Bearer {access}" }
    save: { conversation: id }
  - url: /conversations/{conversation}/documents # skipped in an episode that has no document
    headers: { Authorization: "Bearer {access}" }
    send_as: multipart
    body:
      file: { filename: notes.txt, content: "{document}" }
