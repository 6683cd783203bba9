_id: bookBoffin000000
name: The Boffin
type: playbook
img: systems/idle-hours/assets/playbooks/boffin.svg
system:
  description: |-
    Everything comes apart, and most of it goes back together. Your bedroom smells of glue, the toaster has never been the same, and you find people harder than gears because they come without a diagram.

    Play the Boffin to build the answer out of whatever is in the shed.
  question: Did you build or take apart something to solve a problem, or cause one that way?
  dots: { tinker: 2, study: 1, invent: 2, research: 1 }
  abilities:
    - Compendium.idle-hours.abilities.Item.abItOnlyNeedsTap
    - Compendium.idle-hours.abilities.Item.abMarkTwo0000000
    - Compendium.idle-hours.abilities.Item.abSnoringDecoy00
    - Compendium.idle-hours.abilities.Item.abChoreOMatic000
    - Compendium.idle-hours.abilities.Item.abReadTheInstruc
  gear:
    - Compendium.idle-hours.gear.Item.gearGoodScrewdri
    - Compendium.idle-hours.gear.Item.gearMagnetOnAStr
    - Compendium.idle-hours.gear.Item.gearTorch0000000
