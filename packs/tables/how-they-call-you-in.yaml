_id: tableCallsHome00
name: How they call you in
img: systems/idle-hours/assets/tables/calls.svg
description: Roll when a kid runs out of Idle Hours. The later results suit a full Midnight track.
results:
  - The porch light goes on, off, and on again.
  - The smell of your favourite dinner, with the window opened on purpose.
  - Your name, sung on two notes, from four streets away.
  - The dog is sent, with a note in its collar.
  - A saucepan and a wooden spoon.
  - A red tea towel is hung from the landing window.
  - 'Your little cousin appears, radiant: "You''re in TROUBLE."'
  - It is passed from garden to garden until a total stranger tells you that your tea is on the table.
  - The telephone box beside you starts to ring.
  - A ship's bell, bought for the purpose.
  - Your first name and your middle name.
  - A slow count to ten begins, somewhere over the rooftops.
  - Your pyjamas are laid out on the front hedge for all to see.
  - An announcement over the loudspeaker, using your baby name.
  - All of your names, including one that you didn't know you had.
  - The car draws alongside at walking pace. The window comes down.
  - They have rung everybody else's house, and now everybody is in trouble.
  - Dressing gown, slippers, torch, high street.
  - The community constable, who was at school with your mum.
  - Nobody calls. They are sitting on the front step in the dark, and they have been crying.
