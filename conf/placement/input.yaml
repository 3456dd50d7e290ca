about: The judge reads the untrusted input
sides: [input]
