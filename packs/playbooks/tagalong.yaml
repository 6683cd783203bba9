_id: bookTagalong0000
name: The Tagalong
type: playbook
img: systems/idle-hours/assets/playbooks/tagalong.svg
system:
  description: |-
    You are only here because somebody was told to take you with them. You are the smallest, the stickiest and always ten steps behind, which is why you are the one who sees what got dropped.

    Play the Tagalong to be underestimated, and fed.
  question: Did you prove that you are big enough, or get away with something because you are small?
  dots: { sway: 1, consort: 1, finesse: 1, share: 1, sneak: 1, tantrum: 1 }
  abilities:
    - Compendium.idle-hours.abilities.Item.abMeToo000000000
    - Compendium.idle-hours.abilities.Item.abWobblyLip00000
    - Compendium.idle-hours.abilities.Item.abEverybodysGran
    - Compendium.idle-hours.abilities.Item.abAsleepAnywhere
    - Compendium.idle-hours.abilities.Item.abNotEvenTired00
    - Compendium.idle-hours.abilities.Item.abFitsThroughThe
  gear:
    - Compendium.idle-hours.gear.Item.gearOneEyedBear0
    - Compendium.idle-hours.gear.Item.gearDentedLunchb
    - Compendium.idle-hours.gear.Item.gearPavementChal
  friends:
    - Mrs Kaya at the bakery, who thinks that you need feeding up
    - Big Len the deckchair man, who lets you ride on the trolley
    - Gerald, a snail, who goes at a sensible speed
  rivals:
    - Maisie Platt, who is four months older and never lets it drop
    - The gull on the pier, who has had three of your ice creams
  questions:
    - Which of you was told to bring me, and what do you get for it?
    - Which of you do I copy in everything, and have you noticed?
    - Which of you once left me behind, and what did I see while you were gone?
