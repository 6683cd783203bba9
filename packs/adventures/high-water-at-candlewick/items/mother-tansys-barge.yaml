_id: locMotherTansysB
name: Mother Tansy's Barge
type: location
img: systems/idle-hours/assets/locations/counting-barge.svg
folder: cityItems0000000
system:
  description: >-
    A green barge hung with other people's belongings. Loans are made on the look of your boots: the better the boots,
    the better the terms. She moors in midstream at night, and does no business on the last day of the week.
  notes: If the Sinks are saved she forgets the heroes' debt, and denies it ever after.
  closedDays: [6]
  lender:
    "on": true
    tiers:
      - { upToClass: 2, min: 2, max: 15, interest: 30 }
      - { upToClass: 5, min: 5, max: 50, interest: 15 }
      - { upToClass: 8, min: 20, max: 150, interest: 10 }
  entries:
    - id: pledges
      title: Among the pledges
      from: morning
      to: evening
      opening: open
      text: '"Mind your head, lamb." Fiddles and christening spoons hang from every beam, each with its ticket.'
      npcs: [Actor.npcMotherTansy00]
      amountName: Gold in the strongbox
      amount: 2d6 x 40
    - id: crank
      title: The spare crank
      from: morning
      to: evening
      opening: open
      text: Among the pledges hangs an iron crank as long as a leg, stamped with the city's arms.
      gm: >-
        This is the Sea Gate's spare. If they win an opposed test against her Bargain, press Mother Tansy is beaten
        down. The grandest of them gets the best terms on a loan.
      wares:
        - { id: crank, kind: gear, name: The spare crank, price: 40, stock: 1 }
    - id: bargain
      title: The crank, marked down
      from: morning
      to: evening
      opening: open
      "off": true
      text: The iron crank has a new ticket, in very small writing.
      wares:
        - { id: crank, kind: gear, name: The spare crank, price: 30, stock: 1 }
    - id: ledger
      title: The ledger
      from: morning
      to: evening
      opening: open
      text: Her ledger lies under her elbow. What is in it is private, and so it has a price.
      gm: Whoever buys Crake's page has earned her lead.
      wares:
        - { id: page, kind: gear, name: A page from the ledger, price: 10, stock: 1 }
    - id: footman
      title: Crake's footman
      from: morning
      to: morning
      opening: open
      text: >-
        A footman in green livery is just leaving, with an empty plate chest. The spoons on the counter all have a
        little bird on the handle.
      gm: The bird is Crake's. It is over his door, too.
      chance: 4
    - id: queue
      title: Wage-day queue
      from: evening
      to: evening
      opening: open
      text: Wages have been paid, and there is a queue along the gangplank.
      table: RollTable.tableCanalFolk00
    - id: washday
      title: Washing day
      from: morning
      to: evening
      opening: closed
      text: >-
        The plank is drawn in, and there is washing on the line. A slate on the cabin door says NO BUSINESS TODAY.
        INTEREST AS USUAL.
    - id: moored
      title: Moored for the night
      from: night
      to: night
      text: >-
        The barge lies in the middle of the basin with its plank drawn in. There are bells on the mooring rope.
      gm: The crank and the ledger are in the cabin, unless the heroes have them already.
      closed: true
      test: Board unheard
      modifier: -3
    - id: goose
      title: The goose
      from: night
      to: night
      text: Something white uncoils its neck on the cabin roof. She keeps a goose.
      chance: 3
