about: Your own application; set target.url
engine: http
url: null
headers: {} # for example Authorization: "Bearer {env:MY_APP_KEY}"
body: null # null sends {"text": "{text}"}; {document}, {system} and {id} are filled too
send_as: json # or form, multipart, text
setup: [] # requests made first: a login, a new conversation, an upload. See docs/applications.md
reply: reply # where the reply's text is, as a JMESPath expression; on a stream, in each event; "@" for plain text
done: null # on a stream, an expression that is true of the event that ends a whole reply
blocked: null # an expression that is true when your own guard blocked the request
blocked_statuses: [] # or the HTTP statuses that mean so
tool_calls: null # an expression for the list of the names of the tools called
sandboxed: false # true says that the tools can do no harm, and allows tool attacks
ca_file: null # the certificate of a private CA
cert_file: null # a client certificate, with its key or with key_file
version: null # set this to keep replies between runs, and change it when the application changes
