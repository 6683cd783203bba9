_id: gearTorch0000000
name: Torch
type: gear
img: systems/idle-hours/assets/gear/torch.svg
system:
  description: |-
    Works if you hit it. Held under the chin, it improves any story.

    At night, take +1d on the actions named.
  bonus: die
  actions: [survey, hunt, research]
  when: night
