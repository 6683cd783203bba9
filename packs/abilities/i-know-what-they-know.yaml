_id: abKnowsWhatTheyK
name: I Know What They Know
type: ability
img: systems/idle-hours/assets/playbooks/snoop.svg
system:
  description: |-
    You have heard both ends of the telephone call, and have your answers ready in order.

    Once an adventure, roll 2 more dice on your homecoming.
  bends: homecoming
  amount: 2
  limit: adventure
