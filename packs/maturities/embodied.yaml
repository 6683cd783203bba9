_id: matEmbodied00000
name: Embodied
type: maturity
img: systems/idle-hours/assets/maturities/embodied.svg
system:
  description: |-
    Your wrists stick out of last year's sleeves. You can reach the top of the wall now, and you no longer fit through the gap in it.

    Lose 1 Idle Hour for good. Write a tag in your second attribute (Prowess or Body). Call on it for +1d on an action roll, or when you resist with that attribute.
  kind: embodied
