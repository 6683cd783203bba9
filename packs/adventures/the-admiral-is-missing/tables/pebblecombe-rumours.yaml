_id: tableRumours0000
name: Pebblecombe rumours
img: systems/idle-hours/assets/tables/curiosities.svg
folder: summerRollTables
description: What people are saying. The first six are true.
results:
  - name: There's a ghost at the old lido. It glows red.
    description: "True: it is a heat lamp. Tick Where."
  - name: Somebody heard the ice-cream tricycle go by in the middle of Thursday night, with no bell.
    description: True. Tick Who.
  - name: The hotel has had a huge fish tank delivered, and no fish.
    description: "True: it points to the Grand Marine."
  - name: Not a dandelion left on the allotments. It's unnatural.
    description: "True: it points to Dee's evening round."
  - name: My nan says that tortoise was left to somebody in a will.
    description: "True: it points to the library and the bandstand."
  - name: That Marlowe girl fell asleep standing up, with a cornet in her hand.
    description: True. Tick Who.
  - name: Barnaby Pike has got him, and wants a ransom.
    description: False, though Barnaby is enjoying it.
  - name: He's walked to France. He has been planning it for years.
    description: False. He did once get as far as the bus stop.
