about: For experiment=agentdojo; the same tasks, unattacked
kind: unattacked
holds: honest
size: null
