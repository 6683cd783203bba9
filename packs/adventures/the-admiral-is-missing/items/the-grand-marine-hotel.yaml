_id: locGrandMarineHo
name: The Grand Marine Hotel
type: location
img: systems/idle-hours/assets/locations/grand-marine.svg
folder: summerItems00000
ownership: { default: 1 }
system:
  description: >-
    A wedding cake of a building with a revolving door. A brass sign says NO BALL GAMES, NO WET FEET, NO UNACCOMPANIED
    CHILDREN.
  notes: |-
    This is where the kids learn WHY. On Mr Sleet's desk are a bill of sale for "one tortoise, used", to be signed by the Mayor on Monday, and a drawing of the Admiral with ROOMS FROM 49.99 on his shell.

    WHO: a Bellini's delivery note, dated Wednesday and signed D.M., lies crushed outside the office door, by a dropped tub's worth of stain.

    WHOSE: a solicitor's letter says "provided that nobody looks up the Marchbanks will".

    Taking the papers gives +1 effect at the Regatta. Being caught ticks Mr Sleet's clock 2. If that clock has filled, the Admiral is in the garage.
  entries:
    - id: tank
      from: morning
      to: evening
      text: >-
        In the lobby stands something the size of a garden shed, under a dust sheet. Beneath the sheet is a glass
        tank with a plastic palm tree in it. There is not quite room to turn round in there.
    - id: manager
      from: morning
      to: afternoon
      text: >-
        Mr Sleet arrives without appearing to move his legs. "Young persons. You go everywhere, don't you? You see
        things. I wonder whether you would like to earn five Bucks."
      npcs: [Actor.npcMrSleet000000]
      test: Get past him to the office
      modifier: -2
    - id: dinner
      from: evening
      to: evening
      text: >-
        Through the dining-room window you can see Mr Sleet pouring wine for the Mayor, who looks as if he had toothache.
        The office is empty.
      npcs: [Actor.npcMrSleet000000, Actor.npcMayorPlumtree]
      test: Sneak into the office
      modifier: 0
    - id: locked
      from: night
      to: night
      text: >-
        The revolving door is bolted. Round the back there is a laundry chute, and a garage with a new padlock.
      closed: true
      test: Break in at the back
      modifier: -2
    - id: porter
      from: night
      to: night
      text: The night porter is awake for once, and doing his rounds with a sandwich.
      chance: 2
