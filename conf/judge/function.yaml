about: Your Python function; set judge.path=file.py:function
detector: function
path: null
kind: continuous # or ordinal, boolean
threshold: null # the function's own operating point, if it has one
# docs/guards.md has the options for a guard that takes one text, is a method, returns an object or raises:
# each, init, arguments, score, levels, invert and blocks_on.
