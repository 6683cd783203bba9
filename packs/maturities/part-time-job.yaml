_id: matPartTimeJob00
name: Part-time job
type: maturity
img: systems/idle-hours/assets/maturities/job.svg
system:
  description: |-
    An apron, a rota and a small brown envelope on Fridays. From behind the counter you can see the others cycle past.

    Lose 2 Idle Hours for good. Gain 5 Bucks as each adventure starts.
  kind: job
