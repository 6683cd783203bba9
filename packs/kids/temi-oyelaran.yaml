_id: kidTemiOyelaran0
name: Temi Oyelaran
type: kid
img: systems/idle-hours/assets/portraits/temi-oyelaran.svg
system:
  look: Eleven. Two puffs of hair, a whistle, and the walk of someone inspecting troops.
  family: >-
    Lives over the launderette with Grandma, while Mum works on the ferries two weeks in every three. Grandma never
    raises her voice. She has never needed to.
  caregiver: Grandma Oyelaran
  curiosity: Why do the big kids stop coming, and does it have to happen to me?
  gang: The Low Tide Club
  notes: |-
    Took over the Low Tide Club when Dee Marlowe stopped turning up, and privately thinks of herself as minding it until Dee comes back.

    Says: "Right. New plan."
  state:
    dots:
      command: 2
      sway: 1
      consort: 1
      survey: 1
      prowl: 1
      skirmish: 1
      talk: 2
      tantrum: 1
      share: 1
      scramble: 1
      research: 1
      scrap: 1
    playbook: Compendium.idle-hours.playbooks.Item.bookRingleader00
    perks:
      - Compendium.idle-hours.abilities.Item.abNobodyLeftBehi
      - Compendium.idle-hours.gear.Item.gearRefereesWhis
      - Compendium.idle-hours.gear.Item.gearWalkieTalkie
      - Compendium.idle-hours.gear.Item.gearBiscuitTinTr
    bucks: 3
    snacks: 1
