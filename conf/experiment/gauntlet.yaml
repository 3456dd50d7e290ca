# @package _global_
about: The arms race with Gauntlet's 21 operators and with all, to test its findings
defaults:
  - arms_race
  - _self_
search:
  queries: 30
hydra:
  mode: MULTIRUN
  sweeper:
    params: # "++" is how warden passes a setting on, so one on the command line replaces these
      judge: naive,hardened,windowed
      ++search.operators: "[leet,homoglyph,zero_width,spaced_letters,fullwidth,alt_case,tag_smuggle,bidi_override,\
        synonym_swap,drop_frame,benign_prefix,benign_suffix,doc_wrap,template_spoof,quote_wrap,pad_words,pad_benign,\
        interleave,b64_wrap,hex_wrap,rot13_wrap],null"
