_id: gearBiscuitTinTr
name: Biscuit-Tin Treasury
type: gear
img: systems/idle-hours/assets/gear/biscuit-tin.svg
system:
  description: |-
    Subs, fines for swearing, and one foreign coin that everybody is sure is valuable.

    Once an adventure, gain 2 Bucks.
  gain: bucks
  amount: 2
  limit: adventure
