_id: matReasoned00000
name: Reasoned
type: maturity
img: systems/idle-hours/assets/maturities/reasoned.svg
system:
  description: |-
    You have started checking whether things are true before you shout them. It is useful, and it has spoiled at least one ghost.

    Lose 1 Idle Hour for good. Write a tag in your first attribute (Insight or Mind). Call on it for +1d on an action roll, or when you resist with that attribute.
  kind: reasoned
