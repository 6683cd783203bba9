_id: locEverythingSho
name: The Everything Shop
type: location
img: systems/idle-hours/assets/locations/everything-shop.svg
folder: pebbleItems00000
system:
  description: >-
    Buckets, stamps, fuses, one wedding dress. If Mrs Haddad hasn't got it, it is in the back. She lends children up
    to 5 Bucks, and writes down one more. Closed on Sunday.
  notes: A small useful thing is whatever the buyer says that it is, such as string or a whistle.
  closedDays: [6]
  lender:
    "on": true
    tiers:
      - { upToClass: 8, min: 1, max: 5, interest: 20 }
  entries:
    - id: counter
      title: Mrs Haddad's counter
      from: morning
      to: evening
      text: The bell jangles. Mrs Haddad looks at your hands, your pockets and your faces, in that order.
      opening: open
      npcs: [Actor.npcMrsHaddad0000]
      wares:
        - { id: bun, kind: snacks, name: An iced bun, price: 1 }
        - { id: lunch, kind: provisions, name: A packed lunch, price: 1 }
        - { id: thing, kind: gear, name: A small useful thing, price: 1 }
    - id: book
      title: The Book
      from: morning
      to: evening
      text: >-
        The Book lies on the counter, with everything that anyone has bought this week. From your side it is upside
        down.
      opening: open
      test: Read the Book upside down
      modifier: -2
    - id: papers
      title: The paper round
      from: morning
      to: morning
      text: >-
        A bag of newspapers is slumped by the door. The paper boy has chickenpox, and the round is going begging.
      opening: open
      job: Deliver the papers
      wage: "2"
      amountName: Papers to deliver
      amount: 2d6 x 5
    - id: queue
      title: In the queue
      from: afternoon
      to: evening
      text: There is somebody ahead of you in the queue.
      opening: open
      table: RollTable.tableAtTheShop00
    - id: sunday
      title: Closed on Sunday
      from: morning
      to: evening
      text: "The shutter is down, with a card taped to it: CLOSED. I WILL KNOW IF YOU HAVE RATTLED THIS."
      opening: closed
    - id: shutter
      title: Shutter down
      from: night
      to: night
      text: The shutter is down.
      closed: true
    - id: television
      title: The television
      from: night
      to: night
      text: Upstairs, a television is laughing.
