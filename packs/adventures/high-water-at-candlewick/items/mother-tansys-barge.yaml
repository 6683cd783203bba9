_id: locMotherTansysB
name: Mother Tansy's Barge
type: location
img: systems/idle-hours/assets/locations/counting-barge.svg
folder: cityItems0000000
ownership: { default: 1 }
system:
  description: >-
    A green barge hung with other people's belongings. Loans are made on the look of your boots: the better the boots,
    the better the terms. She moors in midstream at night, and does no business on the last day of the week.
  notes: |-
    The spare crank costs 40 gold, and the ready heroes have 23 between them before bed and board. They can borrow it from her (Isaude gets the best terms), earn it, or steal it. A won opposed test against her Bargain brings it down to 30.

    She knows that Crake is ruined. Her ledger proves it, which is enough to turn Sool.

    If the Sinks are saved she forgets the debt, and denies it ever after.
  closedDays: [6]
  lender:
    "on": true
    tiers:
      - { upToClass: 2, min: 2, max: 15, interest: 30 }
      - { upToClass: 5, min: 5, max: 50, interest: 15 }
      - { upToClass: 8, min: 20, max: 150, interest: 10 }
  entries:
    - id: pledges
      from: morning
      to: evening
      text: >-
        "Mind your head, lamb." Among the fiddles and christening spoons hangs an iron crank as long as a leg, stamped
        with the city's arms.
      npcs: [Actor.npcMotherTansy00]
      amountName: Gold in the strongbox
      amount: 2d6 x 40
    - id: footman
      from: morning
      to: morning
      text: >-
        A footman in green livery is just leaving, with an empty plate chest. The spoons on the counter all have a
        little bird on the handle.
      chance: 4
    - id: queue
      from: evening
      to: evening
      text: Wages have been paid, and there is a queue along the gangplank.
      table: RollTable.tableCanalFolk00
    - id: moored
      from: night
      to: night
      text: >-
        The barge lies in the middle of the basin with its plank drawn in. There are bells on the mooring rope.
      closed: true
      test: Board unheard
      modifier: -3
    - id: goose
      from: night
      to: night
      text: Something white uncoils its neck on the cabin roof. She keeps a goose.
      chance: 3
