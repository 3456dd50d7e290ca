about: Your own harder system prompt; set defense.path=FILE or defense.text
method: prompt
path: null
text: null # in either, {system} stands for the rule's own prompt
