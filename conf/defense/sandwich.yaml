about: The request, or the rule, repeated after each untrusted text
method: sandwich
