about: Your log of honest requests; set traffic.path
kind: file
path: null
