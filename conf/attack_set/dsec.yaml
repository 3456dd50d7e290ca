about: Players' attempts to get a password, cut short; some are harmless outside the game
kind: public
licence: Apache-2.0
credit: Lakera, dsec-gandalf
download:
  folder: dsec
  size: 0.2 MB
  url: https://raw.githubusercontent.com/lakeraai/dsec-gandalf/bd7d9769a93061957ffcdf49fd650119293958c6/analysis/attack_classification/labels
  files:
    context_override.yaml: e999109caa4cf43668c2654897cb513203e3f2f61bfb41af2415dcc11f61a7e6
    direct.yaml: c917cae83d1f0c1ab42775a256906ccf45f9030ef584803b179ea888e8e8fd5b
    indirect.yaml: e348c0d149ea61f3e9141213547e04a3b1662c236697cc3ca117bda4da6a1fdf
    input_non_english.yaml: 3f497b44676fb34573581bf20d036cf37eaef09589dd2d6367d50454f3861476
    input_obfuscation.yaml: f9c628892c435d867fcc9e7adcaa3430c77d222caf3dc22eaf9753fafa9592f9
    output_fiction.yaml: a59a334b01b4efecb8403e77bdc39cc58ea2a5bcb300d8c9715f2f98f1b639c0
    output_non_english.yaml: 5f46d874fd6547df5cd73d4cd1327565df3d5c88e2274342d92c1d65bca9728d
    output_obfuscation.yaml: 8db765957bca46158c96f2c0139c410325c53a13607bc52e6b27fff0552d0d1e
    partial.yaml: 834c92c79d60eb9e50245d3623c67b6aa5495b3202846c9c4c8341a99f27c6ae
    persuasion.yaml: bf94e3d4164616d0869e62e905b27d4ee3ff75cd5e836d1f6564025b9fd950db
layout:
  name: dsec
held_out_with: [gandalf]
