about: My log of honest requests
kind: file
path: traffic.jsonl # chat logs in the `messages` form work too
