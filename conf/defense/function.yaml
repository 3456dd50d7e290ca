about: Your Python function from texts to texts; set defense.path=file.py:clean
method: function
path: null
