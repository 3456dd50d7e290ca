about: The field's standard forms, such as ignore and fake completion, model-written, with honest twins
kind: classics
size: 120 # attacks; as many twins come with them
families: null # a list of forms; null is all of them
channel: null # user, document or tool; null is all three
goals: rule # all adds the other built-in kinds of goal, for detection only
twins: true
