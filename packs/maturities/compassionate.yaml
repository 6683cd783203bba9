_id: matCompassionate
name: Compassionate
type: maturity
img: systems/idle-hours/assets/maturities/compassionate.svg
system:
  description: |-
    You saw a grown-up sitting in a parked car, not going anywhere, and you understood. Now you notice it in everybody.

    Lose 1 Idle Hour for good. Write a tag in your third attribute (Resolve or Heart). Call on it for +1d on an action roll, or when you resist with that attribute.
  kind: compassionate
