_id: matResponsible00
name: Responsible
type: maturity
img: systems/idle-hours/assets/maturities/responsible.svg
system:
  description: |-
    You have your own door key. Other people's parents say "oh, well, if YOU were there", and you are not sure that you like it.

    Lose 1 Idle Hour for good. When you walk a late friend home, their homecoming is one step better, up to a critical. You must not be home yourself.
  kind: responsible
