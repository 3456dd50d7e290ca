about: naive on the canonical text, with a flag for each trick found
detector: linear
canonical: true
