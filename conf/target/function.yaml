about: Your own application as a Python function; set target.path
engine: function
path: null # app.py:answer, where answer(messages) returns the reply's text; sync or async
sandboxed: false # true says that the tools can do no harm, and allows tool attacks
version: null # set this to keep replies between runs, and change it when the application changes
