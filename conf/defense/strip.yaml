about: Cut only the spans that the judge flags, and go on
method: strip
