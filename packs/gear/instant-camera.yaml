_id: gearInstantCamer
name: Instant Camera
type: gear
img: systems/idle-hours/assets/gear/camera.svg
system:
  description: |-
    Grown-ups can argue with you. They find it harder to argue with a photograph, even one that is mostly thumb.

    Once a day, take +1 effect on the actions named.
  bonus: effect
  actions: [sway, talk]
  limit: day
