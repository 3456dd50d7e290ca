about: Your log of honest requests, or a folder of documents; set traffic.path
kind: file
path: null
