_id: abItWasMyIdea000
name: It Was My Idea
type: ability
img: systems/idle-hours/assets/playbooks/ringleader.svg
system:
  description: |-
    You step forward before anyone else can. Your voice comes out quite steady.

    Once an adventure, mark 1 Care to make a grown-up let the whole gang off, just this time, and remember only your name.
  cares: 1
  limit: adventure
