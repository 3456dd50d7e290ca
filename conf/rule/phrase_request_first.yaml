about: phrase, with the request before the document; a request that comes last is itself a defense
defaults: [phrase, _self_]
framing: "{request}\n\n{document}"
