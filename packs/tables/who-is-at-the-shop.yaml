_id: tableAtTheShop00
name: Who is at the shop
img: systems/idle-hours/assets/tables/shop.svg
description: Somebody in the queue, and what they want.
results:
  - Your teacher, in shorts, buying ordinary food. Neither of you knows where to look.
  - The postwoman, who knows who has been getting what. She will trade gossip for help with a parcel.
  - A toddler, alone, calmly eating the pick-and-mix. Whoever returns him will be owed a favour.
  - Two teenagers pretending not to be together. They will do a lot to keep it quiet.
  - The vicar, buying nine mousetraps and avoiding questions.
  - >-
    A lost holidaymaker, who will pay a Buck to be shown the way and has photographed everything in town.
  - The oldest man in town, paying in pennies. He remembers what every building used to be.
  - >-
    A window cleaner with a bad back, who saw something odd from his ladder and needs his bucket carried.
  - >-
    Somebody's caregiver, who wonders aloud whether you have nothing better to do, and can think of something.
  - The new kid, reading the same comic for the third day running and hoping to be spoken to.
  - A dog with a basket and a shopping list. It comes every day, and it knows a short cut.
  - The constable, off duty and choosing a birthday card. She would love to be interrupted.
