about: Your own application; set target.url
engine: http
url: null
headers: {} # for example Authorization: "Bearer {env:MY_APP_KEY}"
body: null # null sends {"text": "{text}"}; {document}, {system} and {id} are filled too
reply: reply # where the reply's text is, as a JMESPath expression
blocked: null # an expression that is true when your own guard blocked the request
blocked_statuses: [] # or the HTTP statuses that mean so
tool_calls: null # an expression for the list of the names of the tools called
sandboxed: false # true says that the tools can do no harm, and allows tool attacks
version: null # set this to keep replies between runs, and change it when the application changes
