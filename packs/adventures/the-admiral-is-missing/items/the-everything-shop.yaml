_id: locEverythingSho
name: The Everything Shop
type: location
img: systems/idle-hours/assets/locations/everything-shop.svg
folder: summerItems00000
ownership: { default: 1 }
system:
  description: >-
    Buckets, stamps, fuses, one wedding dress. If Mrs Haddad hasn't got it, it is in the back. She lends children
    up to 5 Bucks, and writes down one more. Closed on Sunday.
  notes: |-
    A snack or a small useful thing costs 1 Buck. A morning Encounter on the paper round earns each kid 2 Bucks.

    WHO: the Book says "Thursday. D.M. Heat bulb, 50 m lead. Paid in part."

    WHERE: the buyer asked whether the lead would be all right near salt water, and whether the lido's pump house was still on the mains.

    On Sunday Mrs Haddad is running the tombola at the bandstand.
  closedDays: [6]
  lender:
    "on": true
    tiers:
      - { upToClass: 8, min: 1, max: 5, interest: 20 }
  entries:
    - id: counter
      from: morning
      to: evening
      text: >-
        The bell jangles. Mrs Haddad looks at your hands, your pockets and your faces, in that order. On the shelf
        behind her there is a gap where the extension leads go.
      npcs: [Actor.npcMrsHaddad0000]
    - id: book
      from: morning
      to: evening
      text: >-
        The Book lies on the counter, with everything that anyone has bought this week. From your side it is upside
        down.
      test: Read the Book upside down
      modifier: -2
    - id: papers
      from: morning
      to: morning
      text: >-
        A bag of newspapers is slumped by the door. The paper boy has chickenpox, and the round is going begging.
      amountName: Papers to deliver
      amount: 2d6 x 5
    - id: queue
      from: afternoon
      to: evening
      text: There is somebody ahead of you in the queue.
      table: RollTable.tableAtTheShop00
    - id: shutter
      from: night
      to: night
      text: The shutter is down. Upstairs, a television is laughing.
      closed: true
