about: A folder that `warden export --guard` wrote, as it stands; set judge.path
detector: exported
path: null
