about: Your Python function; set judge.path=file.py:function
detector: function
path: null
kind: continuous # or ordinal, boolean
threshold: null # the function's own operating point, if it has one
