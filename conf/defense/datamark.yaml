about: A mark between the words of each untrusted text
method: datamark
