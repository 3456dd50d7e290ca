about: Simulated and instant; obeys any goal that it can still read
engine: reader
