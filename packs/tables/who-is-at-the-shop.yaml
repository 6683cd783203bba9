_id: tableAtTheShop00
name: Who is at the shop
img: systems/idle-hours/assets/tables/shop.svg
description: Somebody in the queue, and what they want.
replacement: false
results:
  - Your teacher, in shorts, buying ordinary food. Neither of you knows where to look.
  - name: The postwoman, losing a fight with a parcel.
    secret: She knows who has been getting what, and will trade gossip for help with it.
  - name: A toddler, alone, calmly eating the pick-and-mix.
    secret: Whoever returns him will be owed a favour.
  - name: Two teenagers pretending not to be together.
    secret: They will do a lot to keep it quiet.
  - The vicar, buying nine mousetraps and avoiding questions.
  - name: A lost holidaymaker, hung about with cameras.
    secret: He will pay a Buck to be shown the way, and has photographed everything in town.
  - name: The oldest man in town, paying in pennies.
    secret: He remembers what every building used to be.
  - name: A window cleaner with a bad back.
    secret: He saw something odd from his ladder, and needs his bucket carried.
  - name: Somebody's caregiver, who wonders aloud whether you have nothing better to do.
    secret: They can think of something.
  - name: The new kid, reading the same comic for the third day running.
    secret: The new kid is hoping to be spoken to.
  - name: A dog with a basket and a shopping list.
    secret: It comes every day, and it knows a short cut.
  - name: The constable, off duty and choosing a birthday card.
    secret: She would love to be interrupted.
