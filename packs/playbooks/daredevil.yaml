_id: bookDaredevil000
name: The Daredevil
type: playbook
img: systems/idle-hours/assets/playbooks/daredevil.svg
system:
  description: |-
    Somebody has to find out whether the branch will hold. You can date every scab, the nurse knows your middle name, and the only thing that really frightens you is being seen to be frightened.

    Play the Daredevil to go first, go fast and stay out latest.
  question: Did you take a risk that nobody else would, or admit that you were scared?
  dots: { prowl: 2, skirmish: 1, scramble: 2, scrap: 1 }
  abilities:
    - Compendium.idle-hours.abilities.Item.abOverTheBackWal
    - Compendium.idle-hours.abilities.Item.abWatchThis00000
    - Compendium.idle-hours.abilities.Item.abBestAfterDark0
    - Compendium.idle-hours.abilities.Item.abToastOnTheHand
    - Compendium.idle-hours.abilities.Item.abUpTheDrainpipe
    - Compendium.idle-hours.abilities.Item.abDidntEvenHurt0
  gear:
    - Compendium.idle-hours.gear.Item.gearHandMeDownBi
    - Compendium.idle-hours.gear.Item.gearBorrowedWash
    - Compendium.idle-hours.gear.Item.gearCatapult0000
  friends:
    - Nurse Adeyemi, who keeps a box of plasters with your name on it
    - Old Mrs Flint, who once rode the Wall of Death and still has the boots
    - Gravy, a beach donkey who also does not like being told
  rivals:
    - Kit Malone, who claims to have jumped off the harbour wall first
    - Mr Stubbs the lifeguard, who blows his whistle when you get off the bus
  questions:
    - Which of you saw me too scared to jump, and never told?
    - Which of you dared me to do the thing that left this scar?
    - Which of you did I once fetch down from somewhere high, and why were you up there?
